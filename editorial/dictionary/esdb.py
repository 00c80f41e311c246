"""Builds the base list from the files of ESDB, which Debian packages as `scowl`."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from wordded.deduction.words import FAMILIAR, LENGTHS, RARE, Entry, fold, is_letters

BRITISH_LISTS = ("english", "british", "british_z", "british_variant_1", "british_variant_2")
AMERICAN_LISTS = ("american", "variant_1", "variant_2", "variant_3")

# ALWAYS is no plural of the obscure ALWAY: a singular can't be far rarer than its plural.
SINGULAR_RARITY_MARGIN = 30


def esdb_entries(folder: Path) -> list[Entry]:
    british = _sizes(folder, BRITISH_LISTS)
    sizes = _sizes(folder, AMERICAN_LISTS) | british
    return [
        Entry(word, size, american=word not in british, plural=_is_plural(word, sizes))
        for word, size in sorted(sizes.items())
        if len(word) in LENGTHS
    ]


def _sizes(folder: Path, lists: Iterable[str]) -> dict[str, int]:
    """Each word with the smallest size that lists it."""
    sizes: dict[str, int] = {}
    for name in lists:
        for path in folder.glob(f"{name}-words.*"):
            size = int(path.suffix.removeprefix("."))
            if size > RARE:
                continue
            for word in map(fold, path.read_text(encoding="utf-8").split()):
                if is_letters(word):
                    sizes[word] = min(size, sizes.get(word, RARE))
    return sizes


def _is_plural(word: str, sizes: dict[str, int]) -> bool:
    rarest = max(FAMILIAR, sizes[word] + SINGULAR_RARITY_MARGIN)
    return any(stem in sizes and sizes[stem] <= rarest for stem in _possible_singulars(word))


def _possible_singulars(word: str) -> Iterator[str]:
    if word.endswith("s") and not word.endswith("ss"):
        yield word[:-1]
    if word.endswith(("ses", "xes", "zes", "ches", "shes", "oes")):
        yield word[:-2]
    if word.endswith("ies"):
        yield word[:-3] + "y"
    if word.endswith("ves"):
        yield word[:-3] + "f"
        yield word[:-3] + "fe"
