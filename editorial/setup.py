from collections.abc import Callable
from typing import Any

from django.db import transaction
from django.dispatch import receiver

from editorial.dictionary.shipped import shipped_dictionary_load
from editorial.locking import lock_desk
from editorial.rounds.shipped import shipped_rounds_load
from wordded.signals import setting_up


@receiver(setting_up)
@transaction.atomic
def load_what_ships(note: Callable[[str], None], **kwargs: Any) -> None:
    lock_desk()
    if shipped_dictionary_load():
        note("Loaded the shipped dictionary.")
    if added := shipped_rounds_load():
        note(f"Loaded {added:,} shipped rounds.")
