from django.views.decorators.cache import never_cache
from ninja import Query, Router

from accounts.visitors import SiteRequest
from game.clock import Clock
from stats.records.periods import Period
from stats.records.ranking import Ranking, ranking_get
from stats.records.schemas import LeaderboardIn, LeaderboardOut, StatisticsOut
from stats.records.statistics import Statistics, statistics_get
from wordded.api.schemas import PROBLEMS, Problem

router = Router(tags=["Records"])
router.add_decorator(never_cache, mode="view")


@router.get("/me/stats", response={200: StatisticsOut, PROBLEMS: Problem})
def get_statistics(request: SiteRequest) -> Statistics:
    """This player's statistics for each daily, tier and endless pack."""
    return statistics_get(player=request.visitor.player, today=Clock.of(request).today)


@router.get("/leaderboard", response={200: LeaderboardOut, PROBLEMS: Problem})
def get_leaderboard(request: SiteRequest, query: Query[LeaderboardIn]) -> Ranking:
    """The leaders of one daily over one period, and this player's place. Lower scores lead."""
    period = Period.around(query.date or Clock.of(request).today, query.period)
    return ranking_get(
        daily=query.daily, period=period, player=request.visitor.player, limit=query.limit
    )
