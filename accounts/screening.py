"""Screens a display name for obscenity, offline. Staff can reset what gets through."""

import re
import unicodedata
from itertools import accumulate

import pyobscenity

# Places and surnames that the library takes for something else.
INNOCENT = re.compile(
    r"penistone|shiit(?:ake|e)|dick(?:son|inson|enson|erson|ie|ey)|fuku(?:da|oka|shima|yama|i)",
    re.IGNORECASE,
)
# Words that the library lacks, barred only when they stand alone.
HATEFUL = re.compile(r"\b(?:hitler|nazis?|kkk|pakis?|coons?|wogs?)\b")
# Other letters are often doubled in earnest, as in "rapper", so they need a run of three.
RUN = re.compile(r"([aiuk])\1+|(.)\2{2,}")
DOUBLED_IN_SWEARING = "beglos"


def is_offensive(name: str) -> bool:
    decomposed = unicodedata.normalize("NFKD", name)
    plain = "".join(letter for letter in decomposed if not unicodedata.combining(letter))
    # A capital inside a word starts a new one, as in "BigCat".
    spaced = re.sub(r"[_-]|(?<=[a-z]{2})(?=[A-Z][a-z])", " ", INNOCENT.sub(" ", plain)).lower()
    readings = {
        spaced,
        _collapsed(spaced, keeping=""),
        _collapsed(spaced, keeping=DOUBLED_IN_SWEARING),
    }
    return any(_is_obscene(text) or _is_obscene_when_joined(text.split()) for text in readings)


def _collapsed(text: str, *, keeping: str) -> str:
    return RUN.sub(lambda run: run[0][: 2 if run[0][0] in keeping else 1], text)


def _is_obscene(text: str) -> bool:
    return bool(HATEFUL.search(re.sub(r"\d", " ", text)) or pyobscenity.check(text))


def _is_obscene_when_joined(pieces: list[str]) -> bool:
    """Only a match made of whole pieces counts, since innocent neighbours can spell anything."""
    joined = "".join(pieces)
    edges = {0, *accumulate(map(len, pieces))}
    return bool(HATEFUL.fullmatch(joined)) or any(
        {match.start_index, match.end_index} <= edges for match in pyobscenity.find_matches(joined)
    )
