"""What the site's management commands share."""

from argparse import ArgumentTypeError
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from wordded.refusals import Refused


class Command(BaseCommand):
    """Results go to standard output, notes to standard error, and a refusal is one message."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        try:
            return super().execute(*args, **options)
        except Refused as refusal:
            raise CommandError(str(refusal)) from refusal

    def note(self, message: str) -> None:
        self.stderr.write(message, style_func=str)


class SiteCommand(Command):
    """Needs the database. A new site is set up first, but upgrading is the operator's call."""

    def execute(self, *args: Any, **options: Any) -> str | None:
        executor = MigrationExecutor(connection)
        if not executor.loader.applied_migrations:
            call_command("setup", stderr=options.get("stderr"))
        elif executor.migration_plan(executor.loader.graph.leaf_nodes()):
            raise CommandError("The database is from an earlier version. Run `wordded setup`.")
        return super().execute(*args, **options)


def positive(text: str) -> int:
    """An argparse type."""
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)
