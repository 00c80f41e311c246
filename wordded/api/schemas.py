from ninja import Schema
from pydantic import BaseModel, ConfigDict


class Body(BaseModel):
    """A request body. Wrong JSON types are refused, not converted."""

    model_config = ConfigDict(strict=True)


class Problem(Schema):
    code: str
    message: str


PROBLEMS = frozenset({400, 403, 404, 413, 422, 429, 503})
