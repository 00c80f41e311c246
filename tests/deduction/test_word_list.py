import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.deduction.word_games import crowded_words, repeatable, true_clues
from wordded.deduction.knowledge import Knowledge
from wordded.deduction.marks import mark_guess
from wordded.deduction.modes import Mode, mode_objection
from wordded.deduction.vectors import code_of
from wordded.deduction.word_list import WordList
from wordded.deduction.words import Entry


@pytest.mark.parametrize("mode", Mode)
@repeatable
@given(words=crowded_words(most=30), data=st.data())
def test_the_mode_filter_allows_just_what_the_mode_allows(mode, words, data):
    answer = words[0]
    clues = data.draw(true_clues(words=words, answer=answer))
    knowledge = Knowledge.from_clues(clues, length=len(answer))
    # Words one letter from the answer fail one rule at a time.
    near = [answer[:i] + letter + answer[i + 1 :] for i in range(len(answer)) for letter in "abcz"]
    word_list = WordList.from_words(answers=words + near)

    allowed = word_list.allowed(word_list.answers, mode=mode, knowledge=knowledge)

    assert list(word_list.spell(allowed)) == [
        word for word in word_list.words if not mode_objection(word, mode=mode, knowledge=knowledge)
    ]


@repeatable
@given(words=crowded_words())
def test_a_word_from_outside_the_list_is_marked_as_usual(words):
    guess, *answers = words
    word_list = WordList.from_words(answers=answers)
    assert word_list.codes(guess, answers=word_list.answers).tolist() == [
        code_of(mark_guess(guess=guess, answer=answer)) for answer in word_list.words
    ]


def test_entries_are_listed_likeliest_first_without_those_that_must_not_be_shown():
    entries = [
        Entry("aalii", familiarity=80),
        Entry("books", familiarity=10, plural=True),
        Entry("crane", familiarity=35),
        Entry("house", familiarity=10),
        Entry("nasty", familiarity=10, may_suggest=False),
        Entry("wrong", familiarity=10, may_guess=False),
        Entry("longer", familiarity=10),
    ]
    word_list = WordList.from_entries(entries, length=5)
    assert word_list.words == ("house", "crane", "books", "aalii")
    assert np.all(word_list.weights > 0)


def test_including_a_word_leaves_the_shared_list_alone():
    word_list = WordList.from_words(answers=["crane"])
    assert word_list.including(Entry("crane")) is word_list
    assert word_list.including(Entry("sylph")).may_be_answer("sylph")
    assert word_list.words == ("crane",)
