from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordded.deduction.marks import Mark, mark_guess

CASES = [
    pytest.param("crane", "crane", "✓✓✓✓✓", id="the answer itself"),
    pytest.param("crane", "eerie", "××↔×✓", id="an exact match takes the only E"),
    pytest.param("apple", "alley", "✓↔×↔×", id="the leftmost L takes the spare"),
    pytest.param("books", "risks", "×××✓✓", id="an earlier S gets nothing"),
    pytest.param("terse", "steer", "↔↔↔↔↔", id="an anagram"),
    pytest.param("elder", "error", "✓×××✓", id="three Rs against one"),
    pytest.param("erase", "speed", "↔×↔↔×", id="two spares mark two letters"),
    pytest.param("banana", "cabana", "×✓↔✓✓✓", id="six letters"),
]

# Few letters, so that repeats are the rule.
pairs = st.integers(5, 6).flatmap(
    lambda length: st.tuples(*[st.text("abcd", min_size=length, max_size=length)] * 2)
)


@pytest.mark.parametrize(("answer", "guess", "expected"), CASES)
def test_marks(answer, guess, expected):
    assert "".join(mark.symbol for mark in mark_guess(guess=guess, answer=answer)) == expected


@given(pairs)
def test_each_copy_that_the_words_share_earns_one_mark(pair):
    guess, answer = pair
    tiles = zip(guess, mark_guess(guess=guess, answer=answer), strict=True)
    earned = Counter(letter for letter, mark in tiles if mark is not Mark.ABSENT)
    assert earned == Counter(guess) & Counter(answer)


@given(pairs)
def test_exact_matches_and_only_they_are_correct(pair):
    guess, answer = pair
    marks = mark_guess(guess=guess, answer=answer)
    assert [mark is Mark.CORRECT for mark in marks] == list(map(str.__eq__, guess, answer))


@given(pairs)
def test_a_spare_copy_never_skips_an_unmatched_letter(pair):
    guess, answer = pair
    tiles = list(zip(guess, mark_guess(guess=guess, answer=answer), strict=True))
    for place, (letter, mark) in enumerate(tiles):
        if mark is Mark.ABSENT:
            assert (letter, Mark.ELSEWHERE) not in tiles[place:]
