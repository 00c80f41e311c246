import random
from collections import defaultdict
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.deduction.word_games import ATCH, crowded_words, repeatable
from wordded.deduction.knowledge import Knowledge
from wordded.deduction.marks import Guess
from wordded.deduction.modes import Mode, mode_objection
from wordded.deduction.solver import Position, Solver, assess, best_options
from wordded.deduction.word_list import WordList


def words_played(solver, answer, **options):
    return [guess.word for guess in solver.play(answer, **options)]


def is_allowed(word, *, mode, earlier):
    knowledge = Knowledge.from_clues(earlier, length=len(word))
    return mode_objection(word, mode=mode, knowledge=knowledge) is None


def fewest_guesses(weights, *, mode):
    """The best weighted total, by trying everything with the plain rules and no bounds."""

    @cache
    def best(candidates, earlier):
        totals = []
        for word in weights:
            groups = defaultdict(list)
            for answer in candidates:
                groups[Guess.against(word=word, answer=answer)].append(answer)
            useful = len(groups) > 1 or word in candidates
            if useful and is_allowed(word, mode=mode, earlier=earlier):
                unsolved = [item for item in groups.items() if not item[0].is_correct]
                totals.append(sum(best(tuple(rest), (*earlier, seen)) for seen, rest in unsolved))
        return sum(weights[answer] for answer in candidates) + min(totals)

    return best(tuple(word for word in weights if weights[word]), ())


@st.composite
def weighted_families(draw):
    """Words that differ at two places only, so that no one guess tells them all apart."""
    ending = draw(st.sampled_from(["abc", "abcd"]))
    beginnings = st.text("abcdef", min_size=2, max_size=2)
    answers = draw(st.dictionaries(beginnings, st.integers(1, 9), min_size=4, max_size=6))
    length = len(ending) + 2
    probes = draw(st.lists(st.text("abcdef", min_size=length, max_size=length), max_size=3))
    return dict.fromkeys(probes, 0) | {start + ending: n for start, n in answers.items()}


@pytest.mark.parametrize("mode", Mode)
@repeatable
@given(weights=weighted_families())
def test_at_full_breadth_bounds_and_caches_lose_nothing(mode, weights):
    word_list = WordList(weights, length=len(min(weights)))
    solver = Solver(word_list, mode=mode, breadth=len(weights))
    total = sum(weight * len(solver.play(word)) for word, weight in weights.items() if weight)
    assert total == fewest_guesses(weights, mode=mode)


@pytest.mark.parametrize("breadth", [1, 3])
@repeatable
@given(words=crowded_words(most=20), mode=st.sampled_from(Mode))
def test_every_answer_is_found_within_the_mode(breadth, words, mode):
    solver = Solver(WordList.from_words(answers=words), mode=mode, breadth=breadth)
    for answer in words:
        guesses = solver.play(answer)
        assert guesses[-1].word == answer
        for row, guess in enumerate(guesses):
            assert is_allowed(guess.word, mode=mode, earlier=guesses[:row])


@pytest.mark.parametrize(
    ("mode", "expected"),
    [
        pytest.param(Mode.NORMAL, "batch plumw watch", id="normal mode can probe"),
        pytest.param(Mode.HARD, "batch catch hatch latch match patch watch", id="hard mode can't"),
    ],
)
def test_a_crowded_family(mode, expected):
    solver = Solver(WordList.from_words(answers=ATCH, guesses=["plumw"]), mode=mode, breadth=5)
    assert words_played(solver, "watch", opener="batch") == expected.split()


def test_a_likely_word_is_worth_a_try_before_a_probe():
    weights = dict.fromkeys(ATCH, 1) | {"plumw": 0}
    assert words_played(Solver(WordList(weights, length=5)), "watch")[0] == "plumw"
    assert words_played(Solver(WordList(weights | {"watch": 50}, length=5)), "watch") == ["watch"]


def test_the_search_gives_up_a_little_on_average_to_avoid_a_loss():
    weights = dict.fromkeys(ATCH, 1) | {"batch": 50, "plumw": 0}
    word_list = WordList(weights, length=5)
    longest = {
        breadth: max(len(Solver(word_list, mode=Mode.HARD, breadth=breadth).play(a)) for a in ATCH)
        for breadth in (1, 10)
    }
    assert longest == {1: 7, 10: 4}


@pytest.mark.parametrize(
    ("word", "floor", "words_left"),
    [
        pytest.param("batch", 1 + 2 + 3 + 3, 9 / 4, id="a win, or three words left"),
        pytest.param("plumb", 2 + 2 + 2 + 2, 1, id="a perfect split that can't win"),
        pytest.param("fjord", 2 + 3 + 3 + 3, 4, id="nothing learnt"),
    ],
)
def test_the_prospects_of_a_guess(word, floor, words_left):
    word_list = WordList.from_words(answers=["batch", "latch", "match", "patch"])
    option = assess(word, position=Position.opening(word_list))
    assert (option.floor, option.words_left) == (floor, words_left)


def test_a_short_shortlist_still_holds_the_one_good_probe():
    chance = random.Random(1)
    fillers = ["".join(chance.choices("adefgijkl", k=5)) for _ in range(300)]
    position = Position.opening(WordList.from_words(answers=ATCH, guesses=[*fillers, "plumw"]))
    for _ in range(2):  # The second ranking of an opening comes from the cache.
        assert [option.word for option in best_options(position, count=1, effort=1)] == ["plumw"]


@pytest.mark.parametrize(
    ("answer", "opener", "message"),
    [
        ("plumw", None, "PLUMW is not among the answers"),
        ("watch", "zzzzz", "ZZZZZ is not among the guesses"),
    ],
)
def test_words_from_outside_the_lists_are_refused(answer, opener, message):
    solver = Solver(WordList.from_words(answers=ATCH, guesses=["plumw"]))
    with pytest.raises(ValueError, match=message):
        solver.play(answer, opener=opener)
