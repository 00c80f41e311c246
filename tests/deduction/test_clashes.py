from functools import cache
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.deduction.word_games import repeatable
from wordded.deduction.assistant import Row, parse_rows
from wordded.deduction.assistant.clash_sentences import clash_sentence
from wordded.deduction.assistant.clashes import smallest_clash
from wordded.deduction.assistant.rows import known_tiles
from wordded.deduction.marks import Mark, mark_guess

# Z stands for every letter that the rows don't use.
EVERY_STRING = ["".join(letters) for letters in product("abcz", repeat=5)]


@pytest.mark.parametrize(
    ("rows", "highlighted", "sentence"),
    [
        (
            "allot:aeeaa lulls:eaaaa",
            "..l.. ..ll.",
            "Row 1 shows two Ls; row 2 says there is only one.",
        ),
        (
            "allot:?ee?? skill:????a",
            "..l.. ....l",
            "Row 1 shows two Ls; row 2 says there is at most one.",
        ),
        (
            "crane:aeaaa moist:aaaaa burly:aaaaa",
            ".r... ..... ..r..",
            "Row 1 shows one R; row 3 says there is none.",
        ),
        (
            "crane:caaaa moist:caaaa",
            "c.... m....",
            "Row 1 says the 1st letter is C; row 2 says it is M.",
        ),
        (
            "cloud:eaaaa crane:caaaa",
            "c.... c....",
            "Row 2 says the 1st letter is C; row 1 says it isn’t.",
        ),
        (
            "speed:aaaea",
            "..ee.",
            "Row 1 marks a later E as elsewhere, but that mark goes to the leftmost.",
        ),
        ("crane:cccce", "crane", "Row 1 leaves no way to place E."),
        (
            "crane:eeeaa moist:eeeaa",
            "cra.. moi..",
            "Rows 1 and 2 show A, C, I, M, O and R: too many for five letters.",
        ),
        (
            "abcdef:aaaaaa ghijkl:aaaaaa mnopqr:aaaaaa stuvwx:aaaaaa yzabcd:aa????",
            "abcdef ghijkl mnopqr stuvwx yz....",
            "Rows 1, 2, 3, 4 and 5 leave too few letters to fill the word.",
        ),
    ],
)
def test_a_clash_is_highlighted_and_explained(rows, highlighted, sentence):
    rows = parse_rows(rows.split())
    tiles, length = known_tiles(rows), len(rows[0].word)
    clash = smallest_clash(tiles, length=length)
    letters = {(tile.row, tile.place): tile.letter for tile in clash}
    assert highlighted.split() == [
        "".join(letters.get((row, place), ".") for place in range(length))
        for row in range(len(rows))
    ]
    assert clash_sentence(clash, among=tiles, length=length) == sentence


@cache
def strings_earning(word, place, mark):
    return {text for text in EVERY_STRING if mark_guess(guess=word, answer=text)[place] is mark}


def some_string_fits(tiles):
    fitting = (strings_earning(tile.word, tile.place, tile.mark) for tile in tiles)
    return bool(set(EVERY_STRING).intersection(*fitting))


any_row = st.builds(
    Row, st.text("abc", min_size=5, max_size=5), st.tuples(*[st.sampled_from([*Mark, None])] * 5)
)


@repeatable
@given(st.lists(any_row, min_size=1, max_size=3))
def test_the_clash_is_real_and_no_smaller_one_exists(rows):
    tiles = known_tiles(rows)
    clash = smallest_clash(tiles, length=5)
    assert bool(clash) != some_string_fits(tiles)
    if clash:
        assert not some_string_fits(clash)
        assert all(some_string_fits(fewer) for fewer in combinations(tiles, len(clash) - 1))
        assert clash_sentence(clash, among=tiles, length=5).startswith("Row")
