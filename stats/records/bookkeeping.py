"""Writes players' totals, keeping each leaderboard's sums and cohorts in step with them."""

from collections import Counter
from collections.abc import Collection, Mapping

from stats.records.models import Cohort, Leaderboard, Standing
from stats.records.results import Totals

Entries = Mapping[tuple[int, str], Totals]
"""By player's id and period's key."""
CohortKey = tuple[int, Totals]
"""With the leaderboard's id."""


def totals_store(*, pack_id: int, player_ids: Collection[int], wanted: Entries) -> None:
    """Make these players' standings exactly `wanted`. The caller holds the pack's ledger."""
    held: dict[tuple[int, str], Totals] = {}
    standing_ids = {}
    rows = Standing.objects.filter(player__in=player_ids).values_list(
        "pk", "board__pack", "player", "board__period", *(f"cohort__{f}" for f in Totals._fields)
    )
    for pk, pack, player, period, *counts in rows:
        # Sifted here, since the planner might otherwise start from the pack's every standing.
        if pack == pack_id:
            held[player, period], standing_ids[player, period] = Totals(*counts), pk
    leaving = {entry: totals for entry, totals in held.items() if wanted.get(entry) != totals}
    joining = {entry: totals for entry, totals in wanted.items() if held.get(entry) != totals}
    if not (leaving or joining):
        return

    boards = _boards(pack_id, {period for _, period in leaving | joining})
    growth: Counter[CohortKey] = Counter()
    for entries, step in ((leaving, -1), (joining, 1)):
        for (_, period), totals in entries.items():
            board = boards[period]
            board.games += step * totals.games
            board.points += step * totals.points
            growth[board.pk, totals] += step
    Leaderboard.objects.bulk_update(boards.values(), ["games", "points"])
    cohorts = _cohorts_resize(growth)

    standings = [
        Standing(player_id=player, board=boards[period], cohort=cohorts[boards[period].pk, totals])
        for (player, period), totals in joining.items()
    ]
    Standing.objects.bulk_create(
        standings,
        update_conflicts=True,
        unique_fields=["player", "board"],
        update_fields=["cohort"],
    )
    if gone := [standing_ids[entry] for entry in leaving if entry not in joining]:
        Standing.objects.filter(pk__in=gone).delete()
    if empty := [cohort.pk for cohort in cohorts.values() if not cohort.size]:
        Cohort.objects.filter(pk__in=empty).delete()


def _boards(pack_id: int, periods: set[str]) -> dict[str, Leaderboard]:
    stored = Leaderboard.objects.filter(pack=pack_id, period__in=periods)
    boards = {board.period: board for board in stored}
    missing = [Leaderboard(pack_id=pack_id, period=period) for period in periods - set(boards)]
    return boards | {board.period: board for board in Leaderboard.objects.bulk_create(missing)}


def _cohorts_resize(growth: Mapping[CohortKey, int]) -> dict[CohortKey, Cohort]:
    nearby = Cohort.objects.filter(
        board__in={board for board, _ in growth},
        games__in={totals.games for _, totals in growth},
        points__in={totals.points for _, totals in growth},
    )
    sizes = {
        (board, Totals(*totals)): size
        for board, size, *totals in nearby.values_list("board", "size", *Totals._fields)
    }
    cohorts = {
        (board, totals): Cohort(
            board_id=board, size=sizes.get((board, totals), 0) + change, **totals._asdict()
        )
        for (board, totals), change in growth.items()
    }
    Cohort.objects.bulk_create(
        cohorts.values(),
        update_conflicts=True,
        unique_fields=["board", *Totals._fields],
        update_fields=["size"],
    )
    return cohorts
