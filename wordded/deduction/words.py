"""What a word is, and how words resemble each other."""

import unicodedata
from collections.abc import Container
from dataclasses import dataclass
from string import ascii_lowercase

LENGTHS = (5, 6)

# Familiarity is a word's ESDB size: the smallest dictionary that would list it.
VERY_COMMON = 10
EVERYDAY = 40
FAMILIAR = 50
RARE = 80

# Unicode gives these accented letters no decomposition.
_STROKED_LETTERS = str.maketrans("øłđ", "old")


@dataclass(frozen=True, slots=True)
class Entry:
    """What the dictionary says of one word."""

    word: str
    familiarity: int = RARE
    american: bool = False
    plural: bool = False
    may_guess: bool = True
    may_answer: bool = True
    may_suggest: bool = True


@dataclass(frozen=True, slots=True)
class Family:
    """Words that differ from each other at one place only, such as the -ATCH words."""

    pattern: str
    words: tuple[str, ...]


def fold(text: str) -> str:
    """Drop letter case, surrounding spaces, accents and full-width forms."""
    decomposed = unicodedata.normalize("NFKD", text).casefold()
    bare = "".join(char for char in decomposed if not unicodedata.combining(char))
    return bare.translate(_STROKED_LETTERS).strip()


def is_letters(text: str) -> bool:
    return text.isascii() and text.isalpha()


def looks_plural(word: str) -> bool:
    """A guess from the spelling, for a word that no list has told us about."""
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


def families(word: str, *, among: Container[str]) -> list[Family]:
    """The word's family at each place, largest first. Each includes the word itself."""
    found = []
    for place in range(len(word)):
        head, tail = word[:place], word[place + 1 :]
        spellings = (head + letter + tail for letter in ascii_lowercase)
        members = tuple(other for other in spellings if other == word or other in among)
        found.append(Family(f"{head}-{tail}", members))
    return sorted(found, key=lambda family: -len(family.words))
