from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from pydantic import ValidationError

from accounts.visitors import SiteRequest
from game.clock import Clock
from game.puzzles.daily import DAILIES
from stats.records.periods import Period, Span
from stats.records.ranking import MOST_ROWS, ranking_get
from stats.records.schemas import LeaderboardIn
from stats.records.statistics import statistics_get


@require_safe
@never_cache
def statistics(request: SiteRequest) -> HttpResponse:
    found = statistics_get(player=request.visitor.player, today=Clock.of(request).today)
    return render(request, "stats/records/statistics.html", {"statistics": found})


@require_safe
@never_cache
def leaderboard(request: SiteRequest) -> HttpResponse:
    try:
        query = LeaderboardIn.model_validate(request.GET.dict())
    except ValidationError:
        raise BadRequest from None
    today = Clock.of(request).today
    period = Period.around(query.date or today, query.period)
    ranking = ranking_get(
        daily=query.daily, period=period, player=request.visitor.player, limit=query.limit
    )
    context = {
        "daily": query.daily,
        "dailies": DAILIES,
        "period": period,
        "spans": list(Span),
        "is_current": period == Period.around(today, period.span),
        "ranking": ranking,
        "longer": MOST_ROWS if len(ranking.rows) == query.limit < MOST_ROWS else None,
    }
    return render(request, "stats/records/leaderboard.html", context)
