"""Rate limits, counted in the database so that they hold across workers and servers."""

import time
from collections.abc import Mapping

from django.conf import settings
from django.db import connection

from accounts.models import RateCounter
from accounts.visitors import Visitor
from wordded.refusals import RateLimited

MINUTE = 60
HOUR = 60 * MINUTE

# One statement, so that racing requests can't each read the same count.
COUNT_HITS = """
    INSERT INTO {table} AS counter (key, hits, resets_at) VALUES {rows}
    ON CONFLICT (key) DO UPDATE SET
        hits = CASE WHEN counter.resets_at > %s THEN counter.hits + 1 ELSE 1 END,
        resets_at = CASE WHEN counter.resets_at > %s THEN counter.resets_at
                         ELSE excluded.resets_at END
    RETURNING key, hits, resets_at
"""


def limit_visitor(
    visitor: Visitor, action: str, *, per_player: int, per_address: int, seconds: int = MINUTE
) -> None:
    """The address's limit is looser, for classrooms, and catches whoever drops the cookie."""
    allowances = {
        f"{action}:player:{visitor.key}": per_player,
        f"{action}:address:{visitor.network}": per_address,
    }
    limit(allowances, seconds=seconds)


def limit(allowances: Mapping[str, int], *, seconds: int) -> None:
    """Count one hit on each key, and raise RateLimited if any is past its allowance.

    Call this outside any transaction that a refusal might roll back.
    """
    if not settings.RATE_LIMITS:
        return
    now = int(time.time())
    statement = COUNT_HITS.format(
        table=RateCounter._meta.db_table, rows=", ".join(["(%s, 1, %s)"] * len(allowances))
    )
    # A fixed order of locking rules out deadlock.
    values = [value for key in sorted(allowances) for value in (key, now + seconds)]
    with connection.cursor() as cursor:
        cursor.execute(statement, [*values, now, now])
        counters = cursor.fetchall()
    waits = [resets_at - now for key, hits, resets_at in counters if hits > allowances[key]]
    if waits:
        raise RateLimited(retry_after=max(waits))
