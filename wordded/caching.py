"""A worker's short memory of things that editors change now and then.

Values are shared between threads, not copied, so treat them as read-only.
"""

import time
from collections.abc import Callable, Hashable
from functools import lru_cache, wraps
from threading import Lock
from typing import Any, ParamSpec, TypeVar, cast

from django.db import transaction

SECONDS_TO_REACH_EVERY_WORKER = 2

Value = TypeVar("Value")
Key = ParamSpec("Key")

_memory: dict[Hashable, tuple[float, Any]] = {}


def briefly_cached(
    key: Hashable, load: Callable[[], Value], *, keep: Callable[[Value], object] | None = None
) -> Value:
    """If the key comes from a request, pass `keep`, so that misses can't fill the memory."""
    loaded_at, value = _memory.get(key, (0, None))
    if not 0 <= (now := time.time()) - loaded_at < SECONDS_TO_REACH_EVERY_WORKER:
        value = load()
        if keep is None or keep(value):
            _memory[key] = now, value
    return cast(Value, value)


def keeps_latest(build: Callable[Key, Value]) -> Callable[Key, Value]:
    """For something large. With `lru_cache` alone, each thread that missed would build a copy."""
    cached, building = cast(Callable[Key, Value], lru_cache(maxsize=1)(build)), Lock()

    @wraps(build)
    def latest(*args: Key.args, **kwargs: Key.kwargs) -> Value:
        with building:
            return cached(*args, **kwargs)

    return latest


def forget_all() -> None:
    _memory.clear()


def forget_on_commit() -> None:
    """Make this worker see a change at once. The others follow when their copies expire."""
    forget_all()
    # Another thread may cache the old value while the transaction is open.
    transaction.on_commit(forget_all)
