"""What makes `setup` safe to run at any time, even twice at once."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.files import locks
from django.db import connection
from django.utils import timezone

ADVISORY_LOCK = int.from_bytes(b"wordded")


@contextmanager
def taking_turns() -> Iterator[None]:
    """One at a time for this data folder, and for every server that shares the database."""
    with (settings.DATA_DIR / "setup.lock").open("w") as file:
        locks.lock(file, locks.LOCK_EX)
        if connection.vendor != "postgresql":
            yield
            return
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            try:
                yield
            finally:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [ADVISORY_LOCK])


def sqlite_copy() -> Path | None:
    """Copy the database beside itself, if it is SQLite's. Safe while the site is serving."""
    if connection.vendor != "sqlite":
        return None
    original = Path(connection.settings_dict["NAME"])
    path = original.with_name(f"{original.name}.before-{timezone.now():%Y%m%d-%H%M%S}")
    path.touch(mode=0o600)
    connection.ensure_connection()
    try:
        with closing(sqlite3.connect(path)) as copy:
            connection.connection.backup(copy)
    except sqlite3.Error as error:
        path.unlink()
        raise OSError(f"Can't copy the database to {path}, so it was left alone: {error}") from None
    return path
