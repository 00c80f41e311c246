from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from wordded import commands
from wordded.upkeep.backups import backup_write


class Command(commands.Command):
    help = "Write a consistent copy of the database and the generated secret key, while serving."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        self.stdout.write(f"Backed up {backup_write(file):,} rows to {file}.")
