from contextlib import suppress
from datetime import date
from typing import Annotated

from ninja import Schema
from pydantic import BaseModel, BeforeValidator, ConfigDict


def _read_date(value: object) -> date:
    """Pydantic alone would take a number too, as seconds since 1970."""
    with suppress(ValueError):
        if isinstance(value, str) and str(day := date.fromisoformat(value)) == value:
            return day
    raise ValueError("give a real date, as YYYY-MM-DD")


IsoDate = Annotated[date, BeforeValidator(_read_date)]


class Body(BaseModel):
    """A request body. Wrong JSON types are refused, not converted."""

    model_config = ConfigDict(strict=True)


class Problem(Schema):
    code: str
    message: str


PROBLEMS = frozenset({400, 403, 404, 413, 422, 429, 503})
