"""Whether tiles agree with each other, whatever the dictionary holds.

A tile's mark depends only on which places of the answer hold its letter. Call those places the
letter's layout, written with a bit for each place. Each tile permits some layouts of its letter,
and tiles agree if every letter can take a permitted layout so that each place is filled once.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from string import ascii_lowercase

from wordded.deduction.assistant.rows import Tile
from wordded.deduction.marks import mark_guess

Layouts = int
"""A set of layouts, in which bit n stands for layout n."""

NOTHING_FILLED: Layouts = 1


def tiles_agree(tiles: Iterable[Tile], *, length: int) -> bool:
    filled = NOTHING_FILLED
    for own in by_letter(tiles).values():
        filled = fill(filled, permitted(own, length=length), length=length)
    return is_complete(filled, length=length)


def by_letter(tiles: Iterable[Tile]) -> dict[str, list[Tile]]:
    """Letters without tiles are included, as they can fill any place."""
    grouped: dict[str, list[Tile]] = {letter: [] for letter in ascii_lowercase}
    for tile in tiles:
        grouped[tile.letter].append(tile)
    return grouped


def permitted(tiles: Iterable[Tile], *, length: int) -> Layouts:
    """The layouts of one letter that would earn all these tiles of it."""
    layouts = (1 << (1 << length)) - 1
    for tile in tiles:
        layouts &= _permitted_by(tile)
    return layouts


@lru_cache(maxsize=256)
def members(layouts: Layouts) -> tuple[int, ...]:
    return tuple(layout for layout in range(layouts.bit_length()) if layouts >> layout & 1)


def fill(filled: Layouts, layouts: Layouts, *, length: int) -> Layouts:
    """The sets of places that can be filled once one more letter takes one of its layouts."""
    result, clear_of = 0, _clear_of(length)
    for layout in members(layouts):
        # For places that don't overlap, union is addition, and so a shift of the whole set.
        result |= (filled & clear_of[layout]) << layout
    return result


def complements(layouts: Layouts, *, length: int) -> Layouts:
    """For each of these layouts, the one that holds all the other places."""
    every_place = (1 << length) - 1
    return sum(1 << (every_place ^ layout) for layout in members(layouts))


def is_complete(filled: Layouts, *, length: int) -> bool:
    every_place = (1 << length) - 1
    return bool(filled >> every_place & 1)


@cache
def _clear_of(length: int) -> tuple[Layouts, ...]:
    """For each layout, those that share no place with it."""
    layouts = range(1 << length)
    return tuple(sum(1 << other for other in layouts if not other & own) for own in layouts)


@lru_cache(maxsize=256)
def _permitted_by(tile: Tile) -> Layouts:
    places = range(len(tile.word))
    layouts = 0
    for layout in range(1 << len(places)):
        answer = "".join(tile.letter if layout >> place & 1 else "-" for place in places)
        if mark_guess(guess=tile.word, answer=answer)[tile.place] is tile.mark:
            layouts |= 1 << layout
    return layouts
