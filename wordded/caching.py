"""A worker's short memory of things that editors change now and then."""

from collections.abc import Callable
from typing import TypeVar, cast

from django.core.cache import cache
from django.db import transaction

SECONDS_TO_REACH_EVERY_WORKER = 2

Value = TypeVar("Value")


def briefly_cached(key: str, load: Callable[[], Value]) -> Value:
    return cast(Value, cache.get_or_set(key, load, SECONDS_TO_REACH_EVERY_WORKER))


def forget(key: str) -> None:
    """Make this worker see a change at once. The others follow when their copies expire."""
    cache.delete(key)
    # Another thread may have cached the old value while the transaction was open.
    transaction.on_commit(lambda: cache.delete(key))
