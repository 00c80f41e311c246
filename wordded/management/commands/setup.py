from typing import Any

from django.core.management import call_command

from wordded import commands
from wordded.signals import setting_up


class Command(commands.Command):
    help = "Migrate, load the shipped words and rounds, and collect static files. Safe to repeat."

    def handle(self, *args: Any, **options: Any) -> None:
        self.note("Setting up…")
        call_command("migrate", interactive=False, verbosity=0)
        setting_up.send(sender=self.__class__, note=self.note)
        call_command("collectstatic", interactive=False, verbosity=0)
        self.note("Set-up is complete.")
