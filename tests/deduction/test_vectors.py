import random

import numpy as np
import pytest
from hypothesis import example, given, seed, settings
from hypothesis import strategies as st

from wordded.deduction.marks import Mark, mark_guess
from wordded.deduction.vectors import Marker, code_of, encode, mark_codes, marks_of, solved_code
from wordded.deduction.words import LENGTHS


@st.composite
def guesses_and_answers(draw):
    length = draw(st.sampled_from(LENGTHS))
    # Few letters, so that most words repeat some.
    words = st.lists(st.text("abcz", min_size=length, max_size=length), min_size=1, max_size=6)
    return draw(words), draw(words)


def plain_codes(guesses, answers):
    return [[code_of(mark_guess(guess=g, answer=a)) for a in answers] for g in guesses]


@seed(1)
@settings(deadline=None, database=None)
@given(guesses_and_answers())
@example((["error", "eerie", "alley", "steer"], ["elder", "crane", "apple", "terse"]))
def test_vectorised_marks_equal_plain_marks(words):
    guesses, answers = words
    length = len(guesses[0])
    codes = mark_codes(
        guesses=encode(guesses, length=length), answers=encode(answers, length=length)
    )
    assert codes.tolist() == plain_codes(guesses, answers)


@pytest.mark.parametrize(
    ("answer", "guess", "expected"),
    [
        pytest.param("elder", "error", "✓×××✓", id="an exact match takes the only R"),
        pytest.param("banana", "banana", "✓✓✓✓✓✓", id="the largest code needs two bytes"),
    ],
)
def test_a_code_reads_back_as_marks(answer, guess, expected):
    length = len(answer)
    [[code]] = mark_codes(
        guesses=encode([guess], length=length), answers=encode([answer], length=length)
    ).tolist()
    assert "".join(mark.symbol for mark in marks_of(code, length=length)) == expected


@pytest.mark.parametrize("length", LENGTHS)
def test_the_solved_code_is_every_place_correct(length):
    assert marks_of(solved_code(length), length=length) == (Mark.CORRECT,) * length


def test_lists_too_long_for_one_chunk_are_marked_in_full():
    chance = random.Random(1)
    words = ["".join(chance.choices("abcdef", k=5)) for _ in range(1500)]
    letters = encode(words, length=5)
    marker, rows = Marker(letters), np.array([0, 700, 1499])
    expected = plain_codes([words[row] for row in rows], words)
    assert marker.codes(letters)[rows].tolist() == expected
    assert marker.codes(letters, rows=rows).tolist() == expected


def test_an_empty_list_has_no_codes():
    one, none = encode(["crane"], length=5), encode([], length=5)
    assert mark_codes(guesses=one, answers=none).shape == (1, 0)
    assert mark_codes(guesses=none, answers=one).shape == (0, 1)


@pytest.mark.parametrize("word", ["cranes", "CRANE", "cr4ne", "éclat"])
def test_only_folded_words_of_the_right_length_are_encoded(word):
    with pytest.raises(ValueError, match="lower-case letters"):
        encode([word], length=5)
