"""Why no word fits, and which single tile may have been copied wrongly."""

from dataclasses import dataclass
from enum import StrEnum

from wordded.deduction.assistant.clash_sentences import clash_sentence
from wordded.deduction.assistant.clashes import smallest_clash
from wordded.deduction.assistant.evidence import Evidence
from wordded.deduction.assistant.rows import Tile
from wordded.deduction.marks import Mark
from wordded.deduction.phrases import counted, joined, place_name
from wordded.deduction.vectors import DIGITS

EXAMPLES = 3


class Cause(StrEnum):
    CLASH = "clash"
    NOT_IN_LIST = "not_in_list"
    ONLY_PAST_ANSWERS = "only_past_answers"


@dataclass(frozen=True, slots=True)
class Repair:
    """Giving the tile this mark instead brings words back."""

    tile: Tile
    mark: Mark
    word_count: int
    examples: tuple[str, ...]
    past_answer_count: int
    """Counted apart from `word_count`, and never among the examples."""

    @property
    def change(self) -> str:
        tile = self.tile
        name = f"Row {tile.row + 1}, {place_name(tile.place)} letter"
        return f"{name}: mark {tile.letter.upper()} as {self.mark}"

    @property
    def gain(self) -> str:
        if not self.word_count:
            return counted(self.past_answer_count, "past answer")
        more = self.word_count - len(self.examples)
        return joined([*map(str.upper, self.examples), *([f"{more:,} more"] if more else [])])


@dataclass(frozen=True, slots=True)
class Diagnosis:
    cause: Cause
    sentence: str
    clashing: tuple[Tile, ...]
    """As few tiles as can't all be right; empty unless the cause is a clash."""
    repairs: tuple[Repair, ...]
    """Every one-tile change that brings a word back, likeliest first."""


def diagnose(evidence: Evidence) -> Diagnosis:
    """For evidence that fits no word, or only past answers."""
    tiles, length = list(evidence.true_digits), evidence.word_list.length
    _, past = evidence.divide(evidence.disagreements == 0)
    clashing = () if len(past) else smallest_clash(tiles, length=length)
    if len(past):
        cause = Cause.ONLY_PAST_ANSWERS
        verb = "fits" if len(past) == 1 else "fit"
        sentence = f"Only {counted(len(past), 'past answer')} {verb} these marks."
    elif clashing:
        cause, sentence = Cause.CLASH, clash_sentence(clashing, among=tiles, length=length)
    else:
        cause = Cause.NOT_IN_LIST
        sentence = "These marks agree with each other, but no word in the list fits them."
    return Diagnosis(cause, sentence, clashing, _repairs(evidence))


def _repairs(evidence: Evidence) -> tuple[Repair, ...]:
    """A word that disagrees with just one tile says which tile to change, and to what."""
    word_list, near_miss = evidence.word_list, evidence.disagreements == 1
    weights = {}
    for tile, true_digits in evidence.true_digits.items():
        for digit, mark in enumerate(DIGITS):
            if mark is tile.mark:
                continue
            fresh, past = evidence.divide(near_miss & (true_digits == digit))
            if len(fresh) or len(past):
                examples = word_list.spell(fresh[:EXAMPLES])
                repair = Repair(tile, mark, len(fresh), examples, len(past))
                weights[repair] = int(word_list.weights[fresh].sum())
    return tuple(sorted(weights, key=weights.__getitem__, reverse=True))
