"""A player's time zone, which decides when their day turns."""

from functools import cache
from zoneinfo import available_timezones

from accounts.models import Player
from wordded.refusals import Refused


@cache
def _zones() -> frozenset[str]:
    return frozenset(available_timezones() - {"localtime", "Factory"})


def is_time_zone(name: str) -> bool:
    return name in _zones()


def clock_report(
    *, player: Player, zone: str, address: str, client_time: int | None = None
) -> None:
    """Take a device's word for its zone. `client_time` is in milliseconds since 1970.

    Call this outside any transaction that a refusal might roll back.
    """
    if not is_time_zone(zone):
        raise Refused(
            "The time zone must be an IANA name, such as Europe/London.", code="time_zone"
        )
    if zone != player.time_zone:
        player.time_zone = zone
        player.save(update_fields=["time_zone"])
