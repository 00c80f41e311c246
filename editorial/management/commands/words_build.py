from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from editorial.dictionary.esdb import esdb_entries
from editorial.dictionary.shipped import base_file_text
from wordded import commands
from wordded.refusals import Refused


class Command(commands.Command):
    help = "Print the shipped base list, rebuilt from the files of Debian's scowl package."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("folder", nargs="?", type=Path, default=Path("/usr/share/dict/scowl"))

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        if not (entries := esdb_entries(folder)):
            raise Refused(f"{folder} has no ESDB word files. Install scowl, or name its folder.")
        self.stdout.write(base_file_text(entries))
