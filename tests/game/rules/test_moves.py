from itertools import islice, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.rules import moves
from game.rules.state import Status, replay
from tests.factories import MISSES
from tests.game.rules.playing import play, step
from wordded.deduction.knowledge import Hint, HintKind
from wordded.deduction.marks import Mark
from wordded.deduction.modes import Mode
from wordded.refusals import Refused

LETTER, PLACE = HintKind


def refusal(*requests, **options):
    before = play(*requests[:-1], **options)
    with pytest.raises(Refused) as raised:
        step(before, requests[-1], options.get("answer", "crane"))
    return raised.value.code


@pytest.mark.parametrize(
    ("requests", "code"),
    [
        (["cran"], "wrong_length"),
        (["cranes"], "wrong_length"),
        (["cr4ne"], "not_letters"),
        (["cra\0e"], "not_letters"),
        (["слово"], "not_letters"),
        (["zzzzz"], "not_in_list"),
        (["slate", " SLATE "], "repeated"),
        ([Mode.HARD, "slate", "moist"], "hard_mode"),
        (["crane", "slate"], "finished"),
        (["reveal", "slate"], "finished"),
        ([*MISSES, "crane"], "finished"),
        (["crane", LETTER], "finished"),
        (["crane", "reveal"], "finished"),
        (["crane", Mode.HARD], "finished"),
        (["slate", "rows"], "rows_left"),
        ([*MISSES, "rows", "rows"], "rows_left"),
        (["slate", "moist", Mode.HARD], "hard_mode"),
        (["moist", "might", Mode.STRICT], "hard_mode"),
        ([PLACE, "moist", Mode.HARD], "hard_mode"),
        ([Mode.HARD, Mode.NORMAL, Mode.HARD], "mode_locked"),
        ([PLACE] * 6, "nothing_to_add"),
        ([LETTER] * 6, "nothing_to_add"),
        (["nacre", LETTER], "nothing_to_add"),
    ],
)
def test_each_refusal_has_its_own_reason(requests, code):
    assert refusal(*requests) == code


def test_the_answer_is_accepted_though_the_dictionary_lacks_it():
    assert play("zzzzz", answer="zzzzz").status is Status.SOLVED


def test_the_sixth_guess_can_still_win():
    assert play(*MISSES[:5], "crane").status is Status.SOLVED


def test_running_out_keeps_the_answer_hidden():
    state = play(*MISSES)
    assert (state.status, state.is_over, state.assisted) == (Status.NOT_SOLVED, False, False)


@pytest.mark.parametrize(
    ("later", "afterwards"),
    [(["rows", "crane"], Status.SOLVED), (["reveal"], Status.REVEALED)],
)
def test_what_happens_afterwards_never_replaces_or_excuses_the_loss(later, afterwards):
    state = play(*MISSES, *later)
    assert (state.status, state.afterwards, state.is_over) == (Status.NOT_SOLVED, afterwards, True)
    assert (state.assisted, state.result_assisted) == (True, False)


def test_extra_rows_stop_at_sixty():
    words = ["".join(letters) for letters in islice(product("bdf", repeat=5), 60)]
    requests = words[:6]
    for start in range(6, 60, 3):
        requests += ["rows", *words[start : start + 3]]
    assert play(*requests).rows_allowed == 60
    assert refusal(*requests, "rows") == "too_many_rows"


def test_hints_and_hard_mode_carry_on_in_extra_rows():
    assert refusal(*MISSES, "rows", PLACE, "slate", mode=Mode.HARD) == "hard_mode"


def test_a_hint_uses_no_guess_and_marks_the_play():
    state = play("slate", LETTER, "crane")
    assert (len(state.guesses), state.unaided_guess_count) == (2, 1)
    assert state.assisted
    assert state.result_assisted


def test_a_place_hint_skips_what_is_confirmed():
    assert play("cloud", PLACE, PLACE).hints == (Hint(PLACE, "r", 1), Hint(PLACE, "a", 2))


def test_a_letter_hint_chooses_among_untried_letters_in_no_telling_order():
    offered = []
    moves.hint(play("slate", PLACE), LETTER, answer="crane", choose=offered.extend)
    assert offered == ["n", "r"]


def test_no_untried_letter_is_itself_a_hint_given_once():
    state = play("plead", LETTER, answer="apple")
    assert (state.hints, state.assisted) == ((Hint(LETTER, None),), True)
    assert refusal("plead", LETTER, LETTER, answer="apple") == "nothing_to_add"


def test_keys_show_the_best_mark_so_far_hints_included():
    known = play("eerie", "lemon", PLACE).knowledge
    assert [known.best_mark(letter) for letter in "ecrnlz"] == [
        *[Mark.CORRECT] * 2,
        *[Mark.ELSEWHERE] * 2,
        Mark.ABSENT,
        None,
    ]


def test_a_later_hint_does_not_spoil_an_earlier_guess_for_moving_up():
    assert play("moist", PLACE, Mode.STRICT).mode is Mode.STRICT


def test_choosing_the_current_mode_is_no_move():
    assert play(Mode.NORMAL).moves == ()


words = st.text("abc", min_size=5, max_size=5)
requests = st.one_of(words, words, st.sampled_from([*HintKind, *Mode, "rows", "rows", "reveal"]))


@given(answer=words, mode=st.sampled_from(Mode), requests=st.lists(requests, max_size=40))
def test_any_sequence_keeps_the_promises_and_replays_to_the_same_state(answer, mode, requests):
    state = play(answer=answer, mode=mode)
    for request in requests:
        before = state
        try:
            state = step(state, request, answer)
        except Refused:
            continue
        assert not before.is_over
        assert not before.has_result or state.status is before.status
        assert state.assisted >= before.assisted
        assert state.rows_left >= 0
        assert len(set(state.guesses)) == len(state.guesses)
    assert replay(state.moves, length=5, mode=mode) == state
