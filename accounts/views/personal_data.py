from django.conf import settings
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.http import content_disposition_header
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts import personal_data
from accounts.forms import Form
from accounts.limits import HOUR, limit_visitor
from accounts.pruning import KEPT_FOR
from accounts.sign_in.providers import provider_offers
from accounts.views.signing_in import leave
from accounts.visitors import SiteRequest


@require_safe
def privacy(request: SiteRequest) -> HttpResponse:
    context = {
        "days_kept": KEPT_FOR.days,
        "providers": provider_offers(),
        "uses_geoip": bool(settings.GEOIP_DATABASE),
    }
    return render(request, "accounts/privacy.html", context)


@require_safe
@never_cache
def download(request: SiteRequest) -> HttpResponse:
    visitor = request.visitor
    limit_visitor(visitor, "download", per_player=10, per_address=200, seconds=HOUR)
    data = personal_data.personal_data_export(user=visitor.user, player=visitor.player)
    return JsonResponse(
        data,
        json_dumps_params={"indent": 2},
        headers={"Content-Disposition": content_disposition_header(True, "word-deduction.json")},
    )


@never_cache
def delete(request: SiteRequest) -> HttpResponse:
    form = Form(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with form.showing_refusals():
            if user := request.visitor.user:
                personal_data.account_delete(actor=user, user=user)
            elif player := request.visitor.player:
                personal_data.player_delete(player=player)
            return leave(request, "account-deleted")
    return render(request, "accounts/delete.html", {"form": form})
