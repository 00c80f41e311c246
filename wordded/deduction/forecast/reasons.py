"""What makes a word easy or hard, in plain words, and where the evidence runs out.

Reasons are facts about the word, not terms of the blend: those overlap too much to be read singly.
The benchmark checks that words with each trait really were harder, or easier, for people.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from wordded.deduction.forecast.crowd import CrowdResult
from wordded.deduction.forecast.spelling import Spelling
from wordded.deduction.phrases import copies, joined, number_word
from wordded.deduction.words import EVERYDAY, FAMILIAR, VERY_COMMON, Entry, Family

FITTED_LENGTH = 5

_CROWDED_FAMILY = 6
_RARE_LETTER_SHARE = 0.06
_RARE_PAIR_SHARE = 0.002
_FEW_FOUND, _MANY_FOUND = 0.25, 0.45


class Trait(StrEnum):
    REPEATS = "repeats"
    CROWDED_FAMILY = "crowded_family"
    RARE_LETTERS = "rare_letters"
    ODD_SPELLING = "odd_spelling"
    MISSED_BY_OPENERS = "missed_by_openers"
    UNFAMILIAR = "unfamiliar"
    FOUND_BY_OPENERS = "found_by_openers"
    VERY_FAMILIAR = "very_familiar"
    DIFFERENT_LETTERS = "different_letters"


@dataclass(frozen=True, slots=True)
class Reason:
    trait: Trait
    text: str
    """A lower-case clause, such as "six familiar words end in -ATCH"."""
    harder: bool


def word_reasons(entry: Entry, *, crowd: CrowdResult, spelling: Spelling) -> tuple[Reason, ...]:
    """What makes it harder, then what makes it easier. There is always at least one reason."""
    harder = [Reason(*found, harder=True) for found in _obstacles(entry, crowd, spelling)]
    easier = [Reason(*found, harder=False) for found in _helps(entry, crowd)]
    return (*harder, *easier)


def word_extrapolations(entry: Entry, *, listed: bool) -> Iterator[str]:
    if len(entry.word) != FITTED_LENGTH:
        yield "Fitted on five-letter words only, so compare this with others of its length."
    if not listed:
        yield "Not in the dictionary, so it is treated as a rare word."
    if entry.familiarity > FAMILIAR:
        yield "Fitted on few words this rare. Those who don’t know it will need more guesses."
    if entry.plural:
        yield "Fitted on answers that were not plain plurals."


def _obstacles(entry: Entry, crowd: CrowdResult, spelling: Spelling) -> Iterator[tuple[Trait, str]]:
    word = entry.word
    if repeats := [copies(count, letter) for letter, count in Counter(word).items() if count > 1]:
        what = "a letter" if len(repeats) == 1 else "letters"
        yield Trait.REPEATS, f"repeats {what}: {joined(repeats)}"
    family = spelling.largest_family(word)
    if len(family.words) >= _CROWDED_FAMILY:
        yield (
            Trait.CROWDED_FAMILY,
            _family_clause(family, word_counts=entry.familiarity <= FAMILIAR),
        )
    if letters := _rarer_than(_RARE_LETTER_SHARE, spelling.letter_shares(word)):
        yield Trait.RARE_LETTERS, f"few familiar words have {joined(letters, 'or')}"
    odd_pairs = _rarer_than(_RARE_PAIR_SHARE, spelling.pair_shares(word))
    if odd_pairs:
        parts = [_pair_phrase(pair) for pair in odd_pairs]
        yield Trait.ODD_SPELLING, f"has an unusual spelling: {joined(parts)}"
    if crowd.found_by_opener < _FEW_FOUND:
        yield Trait.MISSED_BY_OPENERS, "common openers find few of its letters"
    if entry.familiarity > EVERYDAY:
        yield Trait.UNFAMILIAR, "is not an everyday word"


def _helps(entry: Entry, crowd: CrowdResult) -> Iterator[tuple[Trait, str]]:
    if crowd.found_by_opener > _MANY_FOUND:
        yield Trait.FOUND_BY_OPENERS, "common openers find many of its letters"
    if entry.familiarity <= VERY_COMMON:
        yield Trait.VERY_FAMILIAR, "is a very familiar word"
    if len(set(entry.word)) == len(entry.word):
        yield Trait.DIFFERENT_LETTERS, "repeats no letter"


def _rarer_than(limit: float, shares: dict[str, float]) -> list[str]:
    return [letters.upper() for letters, share in shares.items() if share < limit]


def _pair_phrase(pair: str) -> str:
    if pair.startswith(" "):
        return f"{pair.strip()} at the start"
    return f"{pair.strip()} at the end" if pair.endswith(" ") else pair


def _family_clause(family: Family, *, word_counts: bool) -> str:
    pattern = family.pattern.upper()
    verb = "end in" if pattern[0] == "-" else "begin with" if pattern[-1] == "-" else "fit"
    familiar = len(family.words) if word_counts else len(family.words) - 1
    return f"{number_word(familiar)} familiar words {verb} {pattern}"
