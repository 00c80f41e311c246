"""Notices runs of first- and second-guess wins that chance doesn't explain."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import comb

from django.db.models import Max

from accounts.flags import flag_raise
from accounts.models import Flag, Player
from editorial.days import day_name
from stats.records.eligibility import fair_dailies
from stats.records.results import RESULT_COLUMNS, Result

HONEST_CHANCE = {1: 1 / 500, 2: 1 / 8}
"""Of a win within so many guesses. Assumed, and meant to flatter a strong player."""
TOO_UNLIKELY = 1e-6
DAILIES_TO_WEIGH = 30


@dataclass(frozen=True, order=True)
class Run:
    chance: float
    within: int
    wins: int
    games: int


def luckiest_run(newest_first: Sequence[Result]) -> Run | None:
    """The least likely of the runs that end with the newest result, if it is too unlikely."""
    runs = []
    for within, chance in HONEST_CHANCE.items():
        wins = 0
        for games, result in enumerate(newest_first, start=1):
            wins += result.is_win and (result.solved_in or 0) <= within
            runs.append(Run(_at_least(wins, games, chance), within, wins, games))
    return min((run for run in runs if run.chance < TOO_UNLIKELY), default=None)


def luck_check(*, player: Player) -> None:
    plays = fair_dailies().filter(player=player, finished_at__isnull=False)
    flags = player.flags.filter(kind=Flag.Kind.LUCKY_WINS)
    # What staff have already judged is not held against the player again.
    if judged := flags.aggregate(at=Max("judged_at"))["at"]:
        plays = plays.filter(finished_at__gt=judged)
    latest = plays.order_by("-finished_at", "-pk")[:DAILIES_TO_WEIGH]
    rows = list(latest.values_list("edition__date", *RESULT_COLUMNS))
    if run := luckiest_run([Result.of(*columns) for _, *columns in rows]):
        days = [day for day, *_ in rows[: run.games]]
        speed = "at the first guess" if run.within == 1 else "within two guesses"
        evidence = (
            f"Won {run.wins} of {run.games} dailies {speed}, "
            f"{day_name(min(days))} to {day_name(max(days))}. "
            f"The chance of that is about {run.chance:.0e}, "
            f"if honest play does it 1 time in {1 / HONEST_CHANCE[run.within]:.0f}."
        )
        flag_raise(player=player, kind=Flag.Kind.LUCKY_WINS, evidence=evidence)


def _at_least(wins: int, games: int, chance: float) -> float:
    return sum(
        comb(games, hits) * chance**hits * (1 - chance) ** (games - hits)
        for hits in range(wins, games + 1)
    )
