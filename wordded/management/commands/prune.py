from typing import Any, cast

from wordded import commands
from wordded.signals import pruning


class Command(commands.SiteCommand):
    help = "Remove expired sessions, limit counters, old address logs and players who never moved."

    def handle(self, *args: Any, **options: Any) -> None:
        for _, removed in pruning.send(sender=self.__class__):
            for what, count in cast(dict[str, int], removed).items():
                self.stdout.write(f"{what}: {count:,}")
