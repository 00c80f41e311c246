"""A worker's short memory of things that editors change now and then.

Values are shared between threads, not copied, so treat them as read-only.
"""

import time
from collections.abc import Callable, Hashable
from typing import Any, TypeVar, cast

from django.db import transaction

SECONDS_TO_REACH_EVERY_WORKER = 2

Value = TypeVar("Value")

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


def forget_all() -> None:
    _memory.clear()


def forget_on_commit() -> None:
    """Make this worker see a change at once. The others follow when their copies expire."""
    forget_all()
    # Another thread may cache the old value while the transaction is open.
    transaction.on_commit(forget_all)
