"""Reads a leaderboard: its leaders, and one player's place however far down it is."""

from dataclasses import dataclass
from typing import Any

from django.db.models import F, FloatField, OuterRef, Q, QuerySet, Subquery, Sum
from django.db.models.functions import Cast

from accounts.models import Player
from editorial.models import Pack
from game.puzzles.daily import DAILIES
from stats.records.eligibility import Unranked, bar_to_ranking
from stats.records.models import Cohort, Leaderboard, Standing
from stats.records.periods import Period
from stats.records.results import TENTHS
from stats.records.standings import unfinished_sweep

PRIOR_GAMES = 10
"""Everyone starts as if they had played this many games at the mean."""
USUAL_ROWS = 50
MOST_ROWS = 100
MEDALS = {1: "gold", 2: "silver", 3: "bronze"}


@dataclass(frozen=True)
class Place:
    rank: int
    name: str
    score: float
    games: int
    wins: int
    is_you: bool

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def medal(self) -> str | None:
        return MEDALS.get(self.rank)


@dataclass(frozen=True)
class Ranking:
    mean: float | None
    rows: list[Place]
    you: Place | None
    unranked: Unranked | None


def ranking_get(
    *, daily: str, period: Period, player: Player | None = None, limit: int = USUAL_ROWS
) -> Ranking:
    bar = bar_to_ranking(player)
    board = _board(daily, period)
    if board is None:
        return Ranking(mean=None, rows=[], you=None, unranked=bar or Unranked.NO_GAMES)
    rows = _leaders(board, min(limit, MOST_ROWS), player)
    you = next((row for row in rows if row.is_you), None)
    if player and not bar and not you:
        you = _own_place(board, player)
    mean = board.points / board.games / TENTHS
    return Ranking(mean, rows, you, unranked=None if you else bar or Unranked.NO_GAMES)


def _board(daily: str, period: Period) -> Leaderboard | None:
    pack = Pack.objects.filter(kind=Pack.Kind.DAILY, length=DAILIES[daily]).first()
    if pack is None:
        return None
    unfinished_sweep(pack_id=pack.pk)
    return Leaderboard.objects.filter(pack=pack, period=period.key, games__gt=0).first()


def _merit(board: Leaderboard, *, games: Any, points: Any) -> Any:
    """The score, scaled so that one division of whole numbers gives it: a tie is then exact."""
    return (PRIOR_GAMES * board.points + points * board.games) / (PRIOR_GAMES + games)


def _cohorts(board: Leaderboard) -> QuerySet[Cohort]:
    merit = _merit(board, games=F("games"), points=Cast("points", FloatField()))
    return board.cohorts.alias(merit=merit)


def _leaders(board: Leaderboard, limit: int, player: Player | None) -> list[Place]:
    win_rate = Cast("wins", FloatField()) / F("games")
    best = _cohorts(board).order_by("merit", win_rate.desc(), "-games")[:limit]
    ranks: dict[Cohort, int] = {}
    seated = 0
    for cohort in best:
        if seated < limit:
            ranks[cohort] = seated + 1
            seated += cohort.size
    if not ranks:
        return []
    # The last cohort may be thousands strong, so only as many as fit are read.
    *whole, last = ranks
    # Not a join, for which PostgreSQL would read every player.
    its_name = Subquery(Player.objects.filter(pk=OuterRef("player")).values("display_name"))
    members = Standing.objects.order_by("cohort", "player").values_list(
        "cohort", "player", its_name
    )
    found = [*members.filter(cohort__in=whole), *members.filter(cohort=last)[:limit]]
    cohorts = {cohort.pk: (cohort, rank) for cohort, rank in ranks.items()}
    places = [
        _place(board, *cohorts[cohort], name, is_you=player is not None and pk == player.pk)
        for cohort, pk, name in found
    ]
    return sorted(places, key=lambda place: place.rank)[:limit]


def _own_place(board: Leaderboard, player: Player) -> Place | None:
    standing = player.standings.filter(board=board).select_related("cohort").first()
    if standing is None:
        return None
    own = standing.cohort
    merit = _merit(board, games=own.games, points=own.points)
    cohorts = _cohorts(board).alias(lead=F("wins") * own.games - F("games") * own.wins)
    wins_tie = Q(lead__gt=0) | Q(lead=0, games__gt=own.games)
    ahead = cohorts.filter(Q(merit__lte=merit), Q(merit__lt=merit) | wins_tie)
    rank = ahead.aggregate(players=Sum("size", default=0))["players"] + 1
    return _place(board, own, rank, player.display_name, is_you=True)


def _place(board: Leaderboard, cohort: Cohort, rank: int, name: str, *, is_you: bool) -> Place:
    score = _merit(board, games=cohort.games, points=cohort.points) / board.games / TENTHS
    return Place(rank, name, score, cohort.games, cohort.wins, is_you)
