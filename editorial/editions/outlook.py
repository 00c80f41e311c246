"""How long each daily pack can run before an editor must schedule more."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise

from editorial.days import desk_today
from editorial.editions.scheduling import schedulable_rounds
from editorial.models import Pack

DAYS_OF_COMFORT = 14
DAY = timedelta(days=1)


@dataclass(frozen=True)
class Gap:
    first: date
    last: date


@dataclass(frozen=True)
class Outlook:
    pack: Pack
    days_left: int
    """Editions from today, up to the first gap."""
    gaps: list[Gap]
    ready: int
    """Approved rounds with no date yet."""

    @property
    def is_low(self) -> bool:
        return self.days_left < DAYS_OF_COMFORT


def outlook(pack: Pack) -> Outlook:
    start = desk_today()
    to_come = list(pack.editions.filter(date__gte=start))
    if to_come and to_come[0].date == start and to_come[0].is_locked and to_come[0].is_stand_in:
        # Today went to a stand-in, and nothing can be done about it now.
        start += DAY
    dates = [edition.date for edition in to_come if not edition.is_stand_in]
    gaps = [
        Gap(before + DAY, after - DAY)
        for before, after in pairwise([start - DAY, *dates])
        if after - before > DAY
    ]
    days_left = (gaps[0].first - start).days if gaps else len(dates)
    return Outlook(pack, days_left, gaps, ready=schedulable_rounds(pack).count())
