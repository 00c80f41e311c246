import json
from functools import cache
from importlib.resources import files

from django import template

from stats.admin.charts import Scale
from stats.evidence.models import Fit

register = template.Library()


@register.simple_tag
@cache
def forecast_credit() -> str:
    # Read as a file, because importing the forecast would bring NumPy into the worker.
    model = files("wordded.deduction") / "forecast" / "model.json"
    return str(json.loads(model.read_text(encoding="utf-8"))["credit"])


@register.simple_tag
def fit_state() -> dict[str, object]:
    stored, is_running = Fit.objects.stored(), Fit.objects.under_way().exists()
    has_failed = not is_running and Fit.objects.exclude(state=Fit.State.DONE).exists()
    return {"stored": stored, "is_running": is_running, "has_failed": has_failed}


@register.filter
def along(value: float, scale: Scale) -> str:
    return f"{scale.share(value):.2%}"


@register.filter
def up(value: float, scale: Scale) -> str:
    return f"{1 - scale.share(value):.2%}"


@register.filter
def percent(share: float) -> str:
    return f"{share:.0%}"
