from http import HTTPStatus

from django.contrib import auth
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts import links
from accounts.forms import NewAccountForm
from accounts.visitors import SiteRequest
from wordded.errors import error_reply
from wordded.refusals import Refused


@never_cache
def link_open(request: SiteRequest, token: str) -> HttpResponse:
    if not (link := links.link_find(token)):
        return error_reply(request, HTTPStatus.GONE, "spent", links.SPENT)
    form = NewAccountForm(request.POST or None, label_suffix="")
    if form.is_valid():
        try:
            auth.login(request, links.link_redeem(link=link, **form.cleaned_data))
        except Refused as refusal:
            form.add_error(None, str(refusal))
        else:
            return redirect("admin:index")
    return render(request, "accounts/link.html", {"form": form})
