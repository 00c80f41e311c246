from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import call_command

from wordded import commands
from wordded.upkeep.preparing import taking_turns
from wordded.upkeep.restoring import backup_restore


class Command(commands.Command):
    help = (
        "Restore a backup from this or an earlier version, to either database. Stop the site first."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument(
            "--overwrite", "--force", action="store_true", help="replace the site that is here"
        )

    def handle(self, *args: Any, file: Path, overwrite: bool, **options: Any) -> None:
        with taking_turns():
            rows = backup_restore(file, overwrite=overwrite)
        call_command("setup")
        self.stdout.write(f"Restored {rows:,} rows from {file}.")
