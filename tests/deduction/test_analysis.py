import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.deduction.word_games import ATCH, crowded_words, repeatable, true_clues
from wordded.deduction.analysis import analyse_play
from wordded.deduction.analysis.sentences import oversights
from wordded.deduction.knowledge import Hint, HintKind, Knowledge
from wordded.deduction.marks import Guess
from wordded.deduction.modes import Mode, mode_objection
from wordded.deduction.word_list import WordList
from wordded.deduction.words import Entry

ENTRIES = [Entry(word, familiarity=20) for word in [*ATCH, "clamp", "crane", "fjord", "sylph"]]


def analysed(moves, *, answer, mode=Mode.NORMAL, entries=ENTRIES):
    clues = [Guess.against(word=m, answer=answer) if isinstance(m, str) else m for m in moves]
    modes = [mode for clue in clues if isinstance(clue, Guess)]
    word_list = WordList.from_entries(entries, length=len(answer))
    return analyse_play(clues, modes=modes, answer=answer, word_list=word_list)


def test_each_guess_is_weighed_against_the_words_then_left():
    opener, probe, win = analysed(["batch", "clamp", "patch"], answer="patch").guesses

    assert (opener.words_before, opener.words_after, opener.skill) == (11, 6, None)
    assert probe.listed_before == ("catch", "hatch", "latch", "match", "patch", "watch")
    assert probe.listed_after == ("patch",)
    assert probe.expected_after == pytest.approx((4 * 1 + 2 * 2) / 6)
    assert (probe.skill, probe.best_word) == (99, "clamp")
    assert probe.luck == 66  # Two words would have left more, and four as many.
    assert (win.words_before, win.words_after, win.skill, win.luck) == (1, 0, 99, 50)


@pytest.mark.parametrize(
    ("moves", "skill", "sentence"),
    [
        ("batch", None, "Your opener left 6 of 11 words."),
        ("batch fjord", 0, "You already knew that the second letter was A."),
        ("batch watch", 44, "CLAMP should have left about 1 word, against your 4."),
        ("batch patch", 44, "You picked the answer from 6 words."),
        ("batch clamp patch", 99, "You found the only word left."),
        ("batch clamp watch", 0, "You already knew that the answer contained P."),
        (
            "batch clamp",
            99,
            "It couldn’t be the answer, but it was a good way to tell the words apart.",
        ),
    ],
)
def test_the_last_guess_gets_a_score_and_a_sentence(moves, skill, sentence):
    last = analysed(moves.split(), answer="patch").guesses[-1]
    assert (last.skill, last.sentence) == (skill, sentence)


@pytest.mark.parametrize(
    ("answer", "earlier", "word", "expected"),
    [
        ("crane", "burst", "moral", "R wasn’t third"),
        ("crane", "burst", "rough", "there was no U"),
        ("crane", "eerie", "there", "there was only one E"),
        ("geese", "elder", "meaty", "the answer contained two Es"),
        ("abbey", "geeks", "abeam", "E wasn’t third"),
        ("crane", "burst", "burst", "BURST wasn’t the answer"),
        ("crane", "burst", "crane", None),
    ],
)
def test_the_first_thing_overlooked(answer, earlier, word, expected):
    clues = [Guess.against(word=earlier, answer=answer)]
    assert next(oversights(word, earlier=clues), None) == expected


def test_in_hard_mode_a_guess_is_compared_only_with_what_was_allowed():
    last = analysed(["batch", "watch"], answer="patch", mode=Mode.HARD).guesses[-1]
    assert (last.skill, last.sentence) == (99, "The solver found nothing better.")


@pytest.mark.parametrize(
    ("hint", "words"),
    [
        pytest.param(Hint(HintKind.PLACE, "c", 0), ("catch",), id="a letter in place"),
        pytest.param(Hint(HintKind.LETTER, None), ("catch", "hatch"), id="no untried letter"),
    ],
)
def test_hints_count_as_knowledge(hint, words):
    assert analysed(["batch", hint, "catch"], answer="catch").guesses[-1].listed_before == words


def test_a_long_list_is_counted_but_not_listed():
    entries = [Entry(f"{letter}atch") for letter in "abcdefghijklmnop"]
    [opener] = analysed(["fuzzy"], answer="patch", entries=entries).guesses
    assert (opener.words_before, opener.listed_before) == (16, ())


def test_a_flagged_word_is_never_offered_even_if_the_player_used_it():
    entries = [Entry(e.word, may_suggest=e.word not in ("clamp", "match")) for e in ENTRIES]
    analysis = analysed(["batch", "clamp", "patch"], answer="patch", entries=entries)
    shown = {step.guess.word for step in analysis.solver_path}
    for guess in analysis.guesses:
        shown |= {guess.best_word, *guess.listed_before, *guess.listed_after}
    assert not shown & {"clamp", "match"}


@pytest.mark.parametrize(
    "extra",
    [
        pytest.param([], id="missing from the list"),
        pytest.param([Entry("natch", may_suggest=False)], id="flagged"),
    ],
)
def test_the_answer_is_always_a_candidate(extra):
    analysis = analysed(["batch"], answer="natch", entries=ENTRIES + extra)
    assert "natch" in analysis.guesses[0].listed_after
    assert analysis.solver_path[-1].guess.word == "natch"


def test_a_play_revealed_before_any_guess_still_has_the_solvers_path():
    analysis = analysed([], answer="patch")
    assert analysis.guesses == ()
    assert (analysis.solver_path[0].words_before, analysis.solver_path[-1].words_after) == (11, 0)


def test_clues_from_another_answer_are_refused():
    with pytest.raises(ValueError, match="Clue 1 is not true of the answer"):
        analysed([Guess.against(word="batch", answer="crane")], answer="patch")


@repeatable
@given(words=crowded_words(), mode=st.sampled_from(Mode), data=st.data())
def test_any_play_gets_scores_in_range_and_advice_that_its_mode_allows(words, mode, data):
    answer, entries = words[0], [Entry(word) for word in words]
    clues = [*data.draw(true_clues(words=words, answer=answer))]
    clues.append(Guess.against(word=answer, answer=answer))
    analysis = analysed(clues, answer=answer, mode=mode, entries=entries)
    assert analysis == analysed(clues, answer=answer, mode=mode, entries=entries[::-1])

    numbers = [number for number, clue in enumerate(clues) if isinstance(clue, Guess)]
    for number, guess in zip(numbers, analysis.guesses, strict=True):
        earlier = clues[:number]
        knowledge = Knowledge.from_clues(earlier, length=len(answer))
        assert 0 <= guess.luck <= 99
        assert 0 <= (guess.skill or 0) <= 99
        assert set(guess.listed_before) == {
            word for word in words if not any(oversights(word, earlier=earlier))
        }
        if guess.best_word != guess.guess.word:
            assert mode_objection(guess.best_word, mode=mode, knowledge=knowledge) is None
