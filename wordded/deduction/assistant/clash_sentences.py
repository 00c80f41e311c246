"""A clash between tiles, put into one plain sentence."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import permutations

from wordded.deduction.assistant.layouts import by_letter, members, permitted
from wordded.deduction.assistant.rows import Tile
from wordded.deduction.marks import Mark
from wordded.deduction.phrases import copies, joined, number_word, place_name


def clash_sentence(clash: Sequence[Tile], *, among: Sequence[Tile], length: int) -> str:
    """`clash` is a smallest clash `among` all the known tiles."""
    rows, letters = {tile.row for tile in clash}, {tile.letter for tile in clash}
    has_two_sides = len(clash) == 2 or (len(rows), len(letters)) == (2, 1)
    pairs = permutations(clash, 2) if has_two_sides else ()
    sentences = (s for pair in pairs for s in _pair_sentences(*pair, among=among, length=length))
    sentence = next(sentences, None) or _group_sentence(clash, length=length)
    return sentence[0].upper() + sentence[1:]


def _pair_sentences(
    first: Tile, second: Tile, *, among: Sequence[Tile], length: int
) -> Iterator[str]:
    one, other, letter = _rows([first]), _rows([second]), first.letter.upper()
    if first.place == second.place and first.mark is Mark.CORRECT:
        claim = f"{one} says the {place_name(first.place)} letter is {letter}"
        denial = "isn’t" if first.letter == second.letter else f"is {second.letter.upper()}"
        yield f"{claim}; {other} says it {denial}."
    if first.letter != second.letter:
        return
    if first.row == second.row:
        if (first.mark, second.mark) == (Mark.ABSENT, Mark.ELSEWHERE) and first < second:
            yield f"{one} marks a later {letter} as elsewhere, but that mark goes to the leftmost."
        return
    least = min(_copies_in_row(first, among=among, length=length))
    possible = _copies_in_row(second, among=among, length=length)
    if least > (most := max(possible)):
        amount = f"{'only' if len(possible) == 1 else 'at most'} {number_word(most)}"
        limit = f"there {'are' if most > 1 else 'is'} {amount if most else 'none'}"
        yield f"{one} shows {copies(least, first.letter)}; {other} says {limit}."


def _copies_in_row(tile: Tile, *, among: Sequence[Tile], length: int) -> set[int]:
    """How many of the tile's letter its whole row permits, since a person reads it that way."""
    twins = [other for other in among if (other.row, other.letter) == (tile.row, tile.letter)]
    layouts = permitted(twins, length=length) or permitted([tile], length=length)
    return {layout.bit_count() for layout in members(layouts)}


def _group_sentence(clash: Sequence[Tile], *, length: int) -> str:
    rows, ending = _rows(clash), "s" if len({tile.row for tile in clash}) == 1 else ""
    fewest = {
        letter: min((n.bit_count() for n in members(permitted(own, length=length))), default=1)
        for letter, own in by_letter(clash).items()
    }
    needed = {letter: least for letter, least in fewest.items() if least}
    if sum(needed.values()) > length:
        return f"{rows} show{ending} {_names(needed)}: too many for {number_word(length)} letters."
    if len({tile.letter for tile in clash}) == len(fewest):
        return f"{rows} leave{ending} too few letters to fill the word."
    unplaced = {tile.letter for tile in clash if tile.mark is not Mark.CORRECT}
    homeless = {letter: least for letter, least in needed.items() if letter in unplaced}
    return f"{rows} leave{ending} no way to place {_names(homeless or needed)}."


def _names(counts: Mapping[str, int]) -> str:
    return joined([copies(n, letter) if n > 1 else letter.upper() for letter, n in counts.items()])


def _rows(tiles: Iterable[Tile]) -> str:
    numbers = [str(row + 1) for row in sorted({tile.row for tile in tiles})]
    return f"{'row' if len(numbers) == 1 else 'rows'} {joined(numbers)}"
