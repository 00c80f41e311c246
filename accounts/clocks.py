"""A player's time zone, which decides when their day turns.

Call these services outside any transaction that a refusal might roll back, or its flag is lost.
"""

import math
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from django.db import transaction
from django.utils import timezone

from accounts import geoip
from accounts.flags import flag_raise
from accounts.models import Flag, Player
from wordded.refusals import Refused

BETWEEN_CHANGES = timedelta(minutes=30)
MOST_HOURS_OF_CLOCK_ERROR = 26
MOST_HOURS_FROM_ADDRESS = 2
HOUR_IN_MILLISECONDS = 3_600_000
HOURS_IN_A_YEAR = 365 * 24


@cache
def time_zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def is_time_zone(name: str) -> bool:
    return name in time_zones()


def clock_report(
    *, player: Player, zone: str, address: str, client_time: int | None = None
) -> None:
    """Take a device's word for its zone, unless the player has set one by hand.

    `client_time` is in milliseconds since 1970. A report with no news makes no query.
    """
    _zone_check(zone)
    if client_time is not None:
        _clock_compare(player, client_time)
    if not player.zone_is_chosen:
        _zone_change(player, zone)
    _address_compare(player, address)


def zone_choose(*, player: Player, zone: str, address: str) -> None:
    """Set the zone by hand. An empty one goes back to following the device."""
    if zone:
        _zone_check(zone)
        _zone_change(player, zone)
        _address_compare(player, address)
    player.zone_is_chosen = bool(zone)
    player.save(update_fields=["zone_is_chosen"])


def _zone_check(zone: str) -> None:
    if not is_time_zone(zone):
        raise Refused(
            "The time zone must be an IANA name, such as Europe/London.", code="time_zone"
        )


def _zone_change(player: Player, zone: str) -> None:
    if zone == player.time_zone:
        return
    now = timezone.now()
    with transaction.atomic():
        locked = Player.objects.select_for_update()
        player.refresh_from_db(fields=["time_zone", "zone_changed_at"], from_queryset=locked)
        is_move = bool(player.time_zone) and not _keep_the_same_time(player.time_zone, zone, now)
        last = player.zone_changed_at
        if not (is_move and last and now - last < BETWEEN_CHANGES):
            player.time_zone, player.zone_changed_at = zone, now if is_move else last
            player.save(update_fields=["time_zone", "zone_changed_at"])
            return
    evidence = (
        f"Changed to {player.time_zone} at {last:%H:%M UTC on %d %b %Y}, "
        f"then asked for {zone} within half an hour."
    )
    flag_raise(player=player, kind=Flag.Kind.ZONE_HOPPING, evidence=evidence)
    minutes = math.ceil((last + BETWEEN_CHANGES - now) / timedelta(minutes=1))
    raise Refused(
        f"Your time zone changed a short while ago. It can change again in {minutes} min.",
        code="time_zone_changed",
    )


def _keep_the_same_time(first: str, second: str, now: datetime) -> bool:
    """One browser says Asia/Calcutta and another Asia/Kolkata. That is not a move."""
    seasons = (now + timedelta(weeks=weeks) for weeks in (0, 13, 26, 39))
    return all(_hours_apart(first, second, moment) == 0 for moment in seasons)


def _hours_apart(first: str, second: str, moment: datetime) -> float:
    one, other = (
        moment.astimezone(ZoneInfo(zone)).replace(tzinfo=None) for zone in (first, second)
    )
    return abs(one - other) / timedelta(hours=1)


def _clock_compare(player: Player, client_time: int) -> None:
    now = timezone.now()
    error = client_time - int(now.timestamp() * 1000)
    if abs(error) > MOST_HOURS_OF_CLOCK_ERROR * HOUR_IN_MILLISECONDS:
        hours = (abs(error) + HOUR_IN_MILLISECONDS // 2) // HOUR_IN_MILLISECONDS
        amount = f"{hours} hours" if hours <= HOURS_IN_A_YEAR else "over a year"
        direction = "ahead" if error > 0 else "behind"
        evidence = f"On {now:%d %b %Y} the device’s clock was {amount} {direction}."
        flag_raise(player=player, kind=Flag.Kind.WRONG_CLOCK, evidence=evidence)


def _address_compare(player: Player, address: str) -> None:
    if not (expected := geoip.zone_of(address)) or not is_time_zone(expected):
        return
    if _hours_apart(player.time_zone, expected, timezone.now()) > MOST_HOURS_FROM_ADDRESS:
        # With no date in it, so that staff need judge a habit, such as a VPN, only once.
        evidence = f"Played in {player.time_zone} from an address in {expected}."
        flag_raise(player=player, kind=Flag.Kind.DISTANT_ZONE, evidence=evidence)
