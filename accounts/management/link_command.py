from django.conf import settings

from wordded import commands

DEFAULT_ADDRESS = "http://127.0.0.1:8000"


class LinkCommand(commands.SiteCommand):
    def print_link(self, path: str, *, days: int) -> None:
        self.stdout.write((settings.BASE_URL or DEFAULT_ADDRESS) + path)
        self.note(f"It works once, within {'a day' if days == 1 else f'{days} days'}.")
        if not settings.BASE_URL:
            self.note(f"If the site is not at {DEFAULT_ADDRESS}, set WORDDED_BASE_URL.")
