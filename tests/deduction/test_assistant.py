import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from tests.deduction.word_games import ATCH, crowded_words, repeatable
from wordded.deduction.assistant import Cause, Row, RowRefused, advise, parse_rows
from wordded.deduction.marks import Guess, Mark, mark_guess
from wordded.deduction.modes import Mode
from wordded.deduction.solver import Position, best_options
from wordded.deduction.word_list import WordList
from wordded.deduction.words import Entry

WORD_LIST = WordList.from_entries(
    [
        *(Entry(word, familiarity=10 if word == "watch" else 35) for word in ATCH),
        *(Entry(word, familiarity=35) for word in ["clamp", "crane"]),
        Entry("natch", may_suggest=False),
    ],
    length=5,
)


def advised(text, **options):
    return advise(parse_rows(text.split()), word_list=WORD_LIST, **options)


def words_of(items):
    return [item.word for item in items]


def with_mark(rows, *, row, place, mark):
    marks = (*rows[row].marks[:place], mark, *rows[row].marks[place + 1 :])
    return [*rows[:row], Row(rows[row].word, marks), *rows[row + 1 :]]


@st.composite
def truthful_rows(draw):
    """Words, of which the first is the answer, and its true marks with some left unknown."""
    words = draw(crowded_words())
    rows = []
    for word in draw(st.lists(st.sampled_from(words), min_size=1, max_size=5)):
        marks = mark_guess(guess=word, answer=words[0])
        rows.append(Row(word, tuple(draw(st.sampled_from([m, m, m, None])) for m in marks)))
    return words, rows


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        pytest.param("batch:acccc", "watch catch hatch latch match patch", id="likeliest first"),
        pytest.param("batch:acccc clamp:eaeaa", "watch hatch", id="every row counts"),
        pytest.param("clamp:c????", "catch clamp crane", id="unknown tiles constrain nothing"),
        pytest.param("eerie:aa???", " ".join(WORD_LIST.words), id="the last E may be correct"),
    ],
)
def test_the_words_that_fit(rows, expected):
    advice = advised(rows)
    assert words_of(advice.candidates) == expected.split()
    assert sum(candidate.chance for candidate in advice.candidates) == pytest.approx(1)
    assert advice.diagnosis is None


def test_past_answers_are_set_aside():
    advice = advised("batch:acccc clamp:eaeaa", past_answers={"watch", "crane", "unlisted"})
    assert (words_of(advice.candidates), advice.set_aside) == (["hatch"], ("watch",))
    assert [(s.word, s.words_left, s.may_win) for s in advice.suggestions] == [("hatch", 0, True)]


@pytest.mark.parametrize(("mode", "best"), [(Mode.NORMAL, "clamp"), (Mode.HARD, "watch")])
def test_suggestions_keep_to_the_mode(mode, best):
    assert advised("batch:acccc", mode=mode).suggestions[0].word == best


def test_a_familiar_guess_comes_before_a_rare_one_that_is_barely_better():
    weights = dict.fromkeys(["batch", "catch", "hatch"], 10_000) | {"latch": 100}
    word_list = WordList(weights | {"clomb": 50, "combo": 9_000}, length=5)
    rows = parse_rows(["watch:acccc"])
    position = Position.opening(word_list).after(Guess("watch", rows[0].marks), mode=Mode.NORMAL)
    assert words_of(best_options(position, count=2)) == ["clomb", "combo"]
    assert words_of(advise(rows, word_list=word_list).suggestions)[:2] == ["combo", "clomb"]


def test_a_word_already_played_is_not_suggested_as_a_probe():
    assert "clamp" not in words_of(advised("batch:acccc clamp:?????").suggestions)


def test_rows_must_be_as_long_as_the_words():
    with pytest.raises(RowRefused, match="five letters"):
        advised("banana:aaaaaa")


@pytest.mark.parametrize(
    ("rows", "cause", "sentence"),
    [
        ("batch:acccc crane:?c???", Cause.CLASH, "Row 1 says the 2nd letter is A; row 2 says"),
        ("natch:ccccc", Cause.NOT_IN_LIST, "These marks agree with each other, but no word"),
        ("crane:ccccc", Cause.ONLY_PAST_ANSWERS, "Only 1 past answer fits these marks."),
    ],
)
def test_the_reasons_for_an_empty_list_are_told_apart(rows, cause, sentence):
    advice = advised(rows, past_answers={"crane"})
    assert (advice.candidates, advice.suggestions, advice.diagnosis.cause) == ((), (), cause)
    assert advice.diagnosis.sentence.startswith(sentence)
    assert bool(advice.diagnosis.clashing) == (cause is Cause.CLASH)


def test_a_repair_names_the_tile_and_the_words_that_it_brings_back():
    [repair] = advised("batch:accca", past_answers={"catch"}).diagnosis.repairs
    assert (repair.tile.row, repair.tile.place, repair.mark) == (0, 4, Mark.CORRECT)
    assert (repair.word_count, repair.past_answer_count) == (5, 1)
    assert repair.examples == ("watch", "hatch", "latch")


@repeatable
@given(truthful_rows(), st.sampled_from(Mode))
def test_true_marks_always_keep_the_true_answer(game, mode):
    words, rows = game
    advice = advise(rows, word_list=WordList.from_words(answers=words), mode=mode)
    assert words[0] in words_of(advice.candidates)
    assert advice.suggestions


@repeatable
@given(truthful_rows(), st.data())
def test_one_wrong_tile_that_empties_the_list_is_always_offered(game, data):
    words, rows = game
    word_list = WordList.from_words(answers=words)
    row = data.draw(st.integers(0, len(rows) - 1))
    place = data.draw(st.integers(0, word_list.length - 1))
    truth = mark_guess(guess=rows[row].word, answer=words[0])[place]
    wrong = data.draw(st.sampled_from([mark for mark in Mark if mark is not truth]))
    rows = with_mark(rows, row=row, place=place, mark=wrong)
    diagnosis = advise(rows, word_list=word_list).diagnosis
    assume(diagnosis)

    assert (row, place, truth) in [(r.tile.row, r.tile.place, r.mark) for r in diagnosis.repairs]
    for repair in diagnosis.repairs:
        mended = with_mark(rows, row=repair.tile.row, place=repair.tile.place, mark=repair.mark)
        assert len(advise(mended, word_list=word_list).candidates) == repair.word_count
