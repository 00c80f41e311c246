from typing import Any

from stats.records.standings import standings_rebuild
from wordded import commands
from wordded.deduction.phrases import counted


class Command(commands.SiteCommand):
    help = "Remake the leaderboards from the stored plays."

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(f"Rebuilt {counted(standings_rebuild(), 'standing')}.")
