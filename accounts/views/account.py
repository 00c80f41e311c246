"""The account page and its forms. A player who has no account gets the parts that apply."""

from typing import Any, cast

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from accounts import clocks, standing
from accounts.forms import NameForm, PasswordForm, ZoneForm
from accounts.limits import limit_visitor
from accounts.models import Flag, Player, User
from accounts.sign_in.passwords import password_change
from accounts.sign_in.providers import provider_disconnect, provider_offers
from accounts.views.signing_in import next_url
from accounts.visitors import SiteRequest
from wordded.refusals import Refused


@require_safe
@never_cache
def account(request: SiteRequest) -> HttpResponse:
    player = request.visitor.player or Player()
    context: dict[str, Any] = {
        "player": player,
        "flags": player.flags.filter(status=Flag.Status.OPEN) if player.is_flagged else [],
        "zone_form": ZoneForm(chosen=player.time_zone if player.zone_is_chosen else ""),
        "providers": provider_offers(request.visitor.user),
    }
    return render(request, "accounts/account.html", context)


@login_required
@never_cache
def name_choose(request: SiteRequest) -> HttpResponse:
    current = request.visitor.player.display_name if request.visitor.player else ""
    form = NameForm(request.POST or None, initial={"name": current})
    if form.is_valid():
        with form.showing_refusals():
            player = standing.name_change_admit(request.visitor)
            standing.display_name_set(player=player, name=form.cleaned_data["name"])
            if onward := next_url(request):
                return redirect(onward)
            return _back(request, f"You now appear as {player.display_name}.")
    return render(request, "accounts/name.html", {"form": form, "next": next_url(request)})


@require_POST
def ranking_choose(request: SiteRequest) -> HttpResponse:
    is_unranked = request.POST.get("ranked") != "yes"
    standing.ranking_choose(player=_admitted_player(request), is_unranked=is_unranked)
    return _back(request, f"You are {'off' if is_unranked else 'back on'} the leaderboard.")


@require_POST
def zone_choose(request: SiteRequest) -> HttpResponse:
    zone = request.POST.get("time_zone", "")
    player = _admitted_player(request)
    try:
        clocks.zone_choose(player=player, zone=zone, address=request.visitor.network)
    except Refused as refusal:
        return _back(request, str(refusal))
    return _back(
        request, f"Your day now turns at midnight {f'in {zone}' if zone else 'on your device'}."
    )


@login_required
@sensitive_post_parameters()
@never_cache
def password(request: SiteRequest) -> HttpResponse:
    user = cast(User, request.user)
    form = PasswordForm(request.POST or None)
    if not user.has_usable_password():
        del form.fields["current"]
    if form.is_valid():
        with form.showing_refusals():
            password_change(user=user, **{"current": "", **form.cleaned_data})
            update_session_auth_hash(request, user)
            return _back(request, "Your password is saved, and your other devices are signed out.")
    return render(request, "accounts/password.html", {"form": form})


@require_POST
@login_required(redirect_field_name=None)
def disconnect(request: SiteRequest, provider: str) -> HttpResponse:
    try:
        provider_disconnect(user=cast(User, request.user), provider=provider)
    except Refused as refusal:
        return _back(request, str(refusal))
    return _back(request, "Disconnected.")


def _admitted_player(request: SiteRequest) -> Player:
    limit_visitor(request.visitor, "account", per_player=20, per_address=200)
    return request.visitor.become_player()


def _back(request: SiteRequest, message: str) -> HttpResponse:
    messages.info(request, message)
    return redirect("account")
