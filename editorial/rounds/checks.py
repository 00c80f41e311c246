"""The machine checks. An error keeps a round from the public; a warning only asks for thought."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from editorial.dictionary.live import current_lexicon
from editorial.models import Difficulty, Edition, Pack, PackWord, Round
from editorial.rounds.text import RoundText
from editorial.rounds.tier_fit import misfits
from wordded.deduction.words import Entry, fold


@dataclass(frozen=True)
class Findings:
    errors: list[str]
    warnings: list[str]


class Checker:
    """Reads what it needs once, so that checking many rounds costs no more queries than one."""

    def __init__(self) -> None:
        self.lexicon = current_lexicon()
        self._own_words = set(PackWord.objects.values_list("pack", "word"))
        self._uses: defaultdict[str, dict[str, str]] = defaultdict(dict)
        for answer, slug in Round.objects.listed().values_list("live__answer", "slug"):
            self.note_listed(answer, slug)
        editions = Edition.objects.values_list("revision__answer", "revision__round__slug")
        for answer, slug in editions:
            self._uses[answer][slug] = "an edition"

    def note_listed(self, answer: str, slug: str) -> None:
        self._uses[answer][slug] = f"the listed round {slug}"

    def check_round(self, round: Round) -> Findings:
        return self.check(RoundText.of(round.text), pack=round.pack, slug=round.slug)

    def check(self, text: RoundText, *, pack: Pack, slug: str) -> Findings:
        entry = self.lexicon.entries.get(text.answer)
        is_own = (pack.pk, text.answer) in self._own_words
        errors = [
            *_word_errors(entry, pack, is_own=is_own),
            *self._reuse_errors(text.answer, pack, slug),
            *_text_errors(text, slug),
        ]
        if entry is None or is_own:
            return Findings(errors, [])
        warnings = list(misfits(entry, Difficulty(text.difficulty), familiar=self.lexicon.familiar))
        if entry.may_answer and not entry.may_suggest:
            warnings.append("The dictionary says that this word may not be suggested.")
        return Findings(errors, warnings)

    def _reuse_errors(self, answer: str, pack: Pack, slug: str) -> Iterator[str]:
        # Endless packs ignore the schedule; if they avoided it, they would give it away.
        if not pack.is_endless:
            for other, use in self._uses.get(answer, {}).items():
                if other != slug:
                    yield f"This is already the answer of {use}."


def gives_away(answer: str, text: str) -> bool:
    """Catches the word inside another, with accents, or spelt out with gaps."""
    spelt_out = r"\b" + r"[\W_]+".join(answer) + r"\b"
    return answer in fold(text) or re.search(spelt_out, fold(text)) is not None


def _word_errors(entry: Entry | None, pack: Pack, *, is_own: bool) -> Iterator[str]:
    if not is_own and not (entry and entry.may_guess):
        where = "the dictionary or the pack’s own list" if pack.is_endless else "the dictionary"
        yield f"The answer is not in {where}."
    elif entry:
        if entry.american and not (is_own or pack.accepts_american):
            yield "The answer is not a British spelling."
        # Not even a pack's own list can make an answer of a slur.
        if not entry.may_answer:
            yield "The dictionary says that this word may not be an answer."
        if entry.plural:
            yield "The answer is a plain plural."


def _text_errors(text: RoundText, slug: str) -> Iterator[str]:
    if not text.meaning:
        yield "The meaning is missing."
    for name, value in (("meaning", text.meaning), ("title", text.title), ("slug", slug)):
        if gives_away(text.answer, value):
            yield f"The {name} gives the answer away."
