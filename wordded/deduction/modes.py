"""Normal, hard and strict modes: which guesses each allows, given what is known."""

from collections.abc import Iterator
from enum import StrEnum

from wordded.deduction.knowledge import Knowledge
from wordded.deduction.phrases import copies, place_name


class Mode(StrEnum):
    NORMAL = "normal"
    HARD = "hard"
    STRICT = "strict"

    @property
    def label(self) -> str:
        return self.value.capitalize()

    def is_above(self, other: "Mode") -> bool:
        order = list(Mode)
        return order.index(self) > order.index(other)


def mode_objection(word: str, *, mode: Mode, knowledge: Knowledge) -> str | None:
    """What the player must change for the mode to allow this word, if anything."""
    return next(_objections(word, mode, knowledge), None)


def _objections(word: str, mode: Mode, knowledge: Knowledge) -> Iterator[str]:
    if mode is Mode.NORMAL:
        return
    for place, letter in sorted(knowledge.placed.items()):
        if word[place] != letter:
            yield f"The {place_name(place)} letter must be {letter.upper()}"
    for place, letter in enumerate(word):
        if (place, letter) in knowledge.misplaced:
            yield f"The {place_name(place)} letter can’t be {letter.upper()}"
    for letter, least in knowledge.at_least.items():
        if word.count(letter) < least:
            yield f"Use {copies(least, letter)}" if least > 1 else f"Use the {letter.upper()}"
    if mode is Mode.STRICT:
        for letter in word:
            most = knowledge.at_most.get(letter, len(word))
            if most == 0:
                yield f"Leave out the {letter.upper()}"
            elif word.count(letter) > most:
                yield f"Use only {copies(most, letter)}"
