"""At any moment, two or three dates are today somewhere."""

from datetime import date, timedelta

from django.utils import timezone

WESTERNMOST = timedelta(hours=-12)
EASTERNMOST = timedelta(hours=14)


def desk_today() -> date:
    return timezone.localdate(timezone=timezone.get_default_timezone())


def earliest_today() -> date:
    """Any date before this has ended everywhere."""
    return (timezone.now() + WESTERNMOST).date()


def is_today_somewhere(day: date) -> bool:
    return earliest_today() <= day <= (timezone.now() + EASTERNMOST).date()


def day_name(day: date) -> str:
    return f"{day.day} {day:%B %Y}"
