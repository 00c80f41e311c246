"""Slugs and titles for rounds whose authors gave none. Neither may hint at the answer."""

import secrets
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import count

from editorial.models import Difficulty, Pack, Round
from editorial.rounds.checks import gives_away
from editorial.rounds.text import RoundText


class Namer:
    def __init__(self, reserved: Iterable[str] = ()) -> None:
        self._taken = {*Round.objects.values_list("slug", flat=True), *reserved}
        self._numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(1))

    def name(self, text: RoundText, pack: Pack) -> tuple[str, str]:
        """An unused slug, and the title that goes with it."""
        while True:
            slug, title = self._candidate(text, pack)
            if slug not in self._taken:
                self._taken.add(slug)
                return slug, title

    def _candidate(self, text: RoundText, pack: Pack) -> tuple[str, str]:
        if pack.kind == Pack.Kind.BANK:
            tier = Difficulty(text.difficulty)
            stem = "Bank" if gives_away(text.answer, tier.label) else tier.label
            number = next(self._numbers[stem])
            return f"{stem.lower()}-{number}", f"{stem} word {number}"
        # The shipped pools are public, so a number in sequence would tell which word this is.
        code = secrets.randbelow(9_000_000) + 1_000_000
        return f"pool-{code}", f"Pool word {code}"
