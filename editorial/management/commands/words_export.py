from argparse import ArgumentParser
from typing import Any

from editorial.dictionary.live import current_lexicon
from editorial.models import SiteSettings
from wordded import commands
from wordded.deduction.words import LENGTHS


class Command(commands.SiteCommand):
    help = "Print the accepted guesses, one a line."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--length", type=int, choices=LENGTHS)

    def handle(self, *args: Any, length: int | None, **options: Any) -> None:
        american = SiteSettings.load().accepts_american
        for entry in current_lexicon().accepted(american=american, length=length):
            self.stdout.write(entry.word)
