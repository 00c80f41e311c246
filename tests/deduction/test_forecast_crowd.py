from collections import Counter
from itertools import permutations, product

import numpy as np
import pytest

from wordded.deduction.forecast.crowd import Crowd
from wordded.deduction.forecast.vocabulary import DRAW_RANGE, Vocabulary, narrowed, recall_weight
from wordded.deduction.marks import mark_guess
from wordded.deduction.vectors import encode
from wordded.deduction.words import Entry

# Three letters give every awkward arrangement of repeats.
WORDS = ["".join(letters) for letters in product("abc", repeat=5)]


def vocabulary_of(words):
    return Vocabulary([Entry(word, 10) for word in words], length=5)


def spelt(letters):
    return [bytes(row + ord("a")).decode() for row in letters]


def members(vocabulary, word_set):
    return set(spelt(vocabulary.letters[np.unpackbits(word_set.view(np.uint8)) == 1]))


@pytest.mark.parametrize("answer", ["aaaaa", "abcab", "cabba", "abdda"])
def test_narrowing_keeps_the_other_words_that_would_earn_the_same_marks(answer):
    vocabulary = vocabulary_of(WORDS)
    guesses = [*WORDS[::5], "ddabd"]
    agreeing = vocabulary.agreeing_with(encode([answer], length=5))
    everything = np.full((len(guesses), agreeing.shape[1]), ~np.uint64(0))
    left = narrowed(everything, guesses=encode(guesses, length=5), agreeing=agreeing)
    for guess, word_set in zip(guesses, left, strict=True):
        marks = mark_guess(guess=guess, answer=answer)
        fitting = {word for word in WORDS if mark_guess(guess=guess, answer=word) == marks}
        assert members(vocabulary, word_set) == fitting - {answer}


def test_words_are_picked_in_proportion_to_their_weights():
    spellings = ["".join(letters) for letters in permutations("abcdef", 5)]
    common = [Entry(word, 10) for word in spellings[:64]]
    rarer = [Entry(word, 50) for word in spellings[64:100]]
    vocabulary = Vocabulary(common + rarer, length=5)
    sets = vocabulary.with_new_letters(encode(["zzzzz"], length=5)).repeat(DRAW_RANGE, axis=0)
    picks = vocabulary.pick(sets, running=vocabulary.weigh(sets), draws=np.arange(DRAW_RANGE))
    weights = {entry.word: recall_weight(entry) for entry in common + rarer}
    total = sum(weights.values())
    expected = {word: DRAW_RANGE * weight / total for word, weight in weights.items()}
    assert Counter(spelt(picks)) == pytest.approx(expected, abs=1)


def test_familiar_singular_words_of_different_letters_come_to_mind_first():
    others = [Entry("gloam", 70), Entry("hands", 10, plural=True), Entry("sheet", 10)]
    assert recall_weight(Entry("house", 10)) > max(map(recall_weight, others))


@pytest.mark.parametrize(
    ("known", "opener", "mean"),
    [
        pytest.param([], "latch", 1, id="the opener is the answer"),
        pytest.param([], "round", 2, id="nothing else fits"),
        pytest.param(["batch"], "round", 2.5, id="one rival"),
        pytest.param(["batch", "match", "patch"], "round", 3.5, id="three rivals"),
        pytest.param([f"{c}atch" for c in "bfgjkmp"], "round", 41 / 8, id="a loss counts seven"),
    ],
)
def test_the_crowd_needs_the_guesses_that_arithmetic_says(known, opener, mean):
    crowd = Crowd(vocabulary_of(known), openers={opener: 1})
    assert crowd.play(Entry("latch", 10)).mean_guesses == pytest.approx(mean)


@pytest.mark.parametrize(("explorer_percent", "mean"), [(0, 2), (30, 2.3), (100, 3)])
def test_explorers_spend_their_second_guess_on_new_letters(explorer_percent, mean):
    crowd = Crowd(vocabulary_of(["dumpy"]), openers={"stare": 1}, explorer_percent=explorer_percent)
    assert crowd.play(Entry("latch", 10)).mean_guesses == pytest.approx(mean)
