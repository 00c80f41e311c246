from http import HTTPStatus

from django.contrib import auth
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters

from accounts import links
from accounts.addresses import client_address
from accounts.forms import NewAccountForm
from accounts.views.signing_in import onward_url
from accounts.visitors import SiteRequest
from wordded.errors import error_reply


@sensitive_post_parameters()
@never_cache
def link_open(request: SiteRequest, token: str) -> HttpResponse:
    """Only a POST spends the link, so a chat app's preview of it does no harm."""
    if not (link := links.link_find(token)):
        return error_reply(request, HTTPStatus.GONE, "spent", links.SPENT)
    form = NewAccountForm(request.POST or None)
    if link.username:
        form.fix_username(link.username)
    if form.is_valid():
        with form.showing_refusals():
            user = links.link_redeem(
                link=link, address=client_address(request), **form.cleaned_data
            )
            auth.login(request, user)
            return redirect(onward_url(request, reverse("admin:index") if user.is_staff else None))
    return render(request, "accounts/link.html", {"form": form, "link": link})
