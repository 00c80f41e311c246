from collections.abc import Callable
from typing import Any

from django.dispatch import receiver

from accounts.links import first_administrator_link_create
from wordded.signals import serving


@receiver(serving)
def offer_first_administrator(address: str, note: Callable[[str], None], **kwargs: Any) -> None:
    if path := first_administrator_link_create():
        note("There is no administrator yet. This link makes one, once, within a day:")
        note(address + path)
