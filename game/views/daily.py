from datetime import date, timedelta

from django import forms
from django.conf import settings
from django.core.exceptions import BadRequest
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.clocks import clock_report, is_time_zone
from accounts.visitors import SiteRequest
from editorial.models import Edition
from game import dailies, services
from game.clock import ZONE_COOKIE, Clock
from game.puzzles.daily import DAILIES, DailyPuzzle
from game.views.playing import play_page
from wordded.refusals import Refused

EDITIONS_A_PAGE = 60


class ClockForm(forms.Form):
    zone = forms.CharField(max_length=64)
    time = forms.IntegerField(min_value=0, max_value=10**14, required=False)


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def edition_play(request: SiteRequest, name: str = "five", day: date | None = None) -> HttpResponse:
    clock = Clock.of(request)
    try:
        puzzle = DailyPuzzle.find(
            name, day or clock.today, today=clock.today, player=request.visitor.player
        )
    except Http404:
        if day or request.htmx:
            raise
        todays = Edition.objects.filter(pack__length=DAILIES[name], date=clock.today)
        context = {"clock": clock, "is_withdrawn": todays.filter(is_withdrawn=True).exists()}
        return render(request, "game/no_daily.html", context, status=404)
    return play_page(request, puzzle, clock=clock)


@require_safe
@never_cache
def archive(request: SiteRequest) -> HttpResponse:
    editions = dailies.past_editions(Clock.of(request).today)
    page = Paginator(editions, EDITIONS_A_PAGE).get_page(request.GET.get("page"))
    entries = dailies.archive_entries(request.visitor.player, page)
    return render(request, "game/archive.html", {"page": page, "entries": entries})


@require_POST
@never_cache
def report_clock(request: SiteRequest) -> HttpResponse:
    """The browser says which zone it is in. Until there is a player, a cookie keeps it."""
    services.move_admit(request.visitor)
    form = ClockForm(request.POST)
    if not form.is_valid() or not is_time_zone(zone := form.cleaned_data["zone"]):
        raise BadRequest
    if player := request.visitor.player:
        try:
            clock_report(
                player=player,
                zone=zone,
                address=request.META["REMOTE_ADDR"],
                client_time=form.cleaned_data["time"],
            )
        except Refused as refusal:
            return JsonResponse({"code": refusal.code, "message": str(refusal)}, status=422)
    request.COOKIES[ZONE_COOKIE] = zone
    clock = Clock.of(request)
    reply = JsonResponse({"today": clock.today, "seconds": clock.seconds_to_midnight})
    reply.set_cookie(
        ZONE_COOKIE,
        zone,
        max_age=timedelta(days=365),
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return reply
