from django import template

from game.clock import Clock
from stats.records.periods import Period, Span
from stats.records.ranking import MEDALS, Place, ranking_get

register = template.Library()


@register.simple_tag(takes_context=True)
def top_three(context: template.Context, daily: str) -> list[Place]:
    """This week's leaders, by the visitor's calendar."""
    week = Period.around(Clock.of(context["request"]).today, Span.WEEK)
    return ranking_get(daily=daily, period=week, limit=len(MEDALS)).rows


@register.filter
def percent(share: float) -> str:
    """Never rounded to all or nothing, which would hide a single loss or win."""
    whole = round(share * 100)
    return f"{min(max(whole, 1), 99) if 0 < share < 1 else whole}%"
