"""The fewest tiles that no string of letters, word or not, could have earned together.

Thirty tiles have too many subsets to try. But subsets that leave the same layouts open are
interchangeable, so the search goes letter by letter and keeps only the smallest of each kind.
It also drops any subset that would not clash even with every tile of the letters still to come.
"""

from collections.abc import Sequence

from wordded.deduction.assistant.layouts import (
    NOTHING_FILLED,
    Layouts,
    by_letter,
    complements,
    fill,
    permitted,
    tiles_agree,
)
from wordded.deduction.assistant.rows import Tile

_Smallest = dict[Layouts, tuple[Tile, ...]]


def smallest_clash(tiles: Sequence[Tile], *, length: int) -> tuple[Tile, ...]:
    """Empty if the tiles agree."""
    if tiles_agree(tiles, length=length):
        return ()
    letters = sorted(by_letter(tiles).values(), key=len)
    steps = list(zip(letters, _escapes(letters, length=length), strict=True))
    # Most clashes are of two tiles, and a low limit keeps the search small.
    clashes = (_clash_within(size, steps, length=length) for size in range(1, len(tiles) + 1))
    return tuple(sorted(next(filter(None, clashes))))


def _escapes(letters: Sequence[Sequence[Tile]], *, length: int) -> list[Layouts]:
    """After each letter, the filled places from which the later letters can finish the word."""
    escapes, filled = [], NOTHING_FILLED
    for own in reversed(letters):
        escapes.append(complements(filled, length=length))
        filled = fill(filled, permitted(own, length=length), length=length)
    return escapes[::-1]


def _clash_within(
    limit: int, steps: Sequence[tuple[Sequence[Tile], Layouts]], *, length: int
) -> tuple[Tile, ...]:
    smallest: _Smallest = {NOTHING_FILLED: ()}
    for own, escapes in steps:
        choices = _subsets(own, limit=limit, length=length)
        previous, smallest = smallest, {}
        for filled, chosen in previous.items():
            for layouts, more in choices.items():
                if len(chosen) + len(more) <= limit:
                    now_filled = fill(filled, layouts, length=length)
                    if not now_filled & escapes:
                        _keep(smallest, now_filled, chosen + more)
    return next(iter(smallest.values()), ())


def _subsets(tiles: Sequence[Tile], *, limit: int, length: int) -> _Smallest:
    """The smallest subset of one letter's tiles for each set of layouts that one can permit."""
    smallest: _Smallest = {permitted([], length=length): ()}
    for tile in tiles:
        own = permitted([tile], length=length)
        for layouts, chosen in list(smallest.items()):
            if len(chosen) < limit:
                _keep(smallest, layouts & own, (*chosen, tile))
    return smallest


def _keep(smallest: _Smallest, layouts: Layouts, tiles: tuple[Tile, ...]) -> None:
    if layouts not in smallest or len(tiles) < len(smallest[layouts]):
        smallest[layouts] = tiles
