import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordded.deduction.knowledge import Hint, HintKind, Knowledge
from wordded.deduction.marks import Guess, Mark
from wordded.deduction.modes import Mode, mode_objection

words = st.text("abcde", min_size=5, max_size=5)


def objection(answer, earlier, word, mode, hints=()):
    clues = [*(Guess.against(word=guess, answer=answer) for guess in earlier), *hints]
    return mode_objection(word, mode=mode, knowledge=Knowledge.from_clues(clues, length=5))


@pytest.mark.parametrize(
    ("answer", "earlier", "word", "hard", "strict"),
    [
        ("crane", ["brick"], "cloud", "The 2nd letter must be R", "The 2nd letter must be R"),
        ("cynic", ["cecum"], "candy", "Use two Cs", "Use two Cs"),
        ("crane", ["lemon"], "newly", "The 2nd letter can’t be E", "The 2nd letter can’t be E"),
        ("crane", ["lemon"], "night", "Use the E", "Use the E"),
        ("crane", ["lemon", "build"], "night", "Use the E", "Use the E"),
        ("crane", ["moist"], "might", None, "Leave out the M"),
        ("crane", ["geese"], "leave", None, "Use only one E"),
        ("crane", ["slate"], "brace", None, None),
    ],
)
def test_a_refusal_names_the_letter_and_place(answer, earlier, word, hard, strict):
    assert objection(answer, earlier, word, Mode.NORMAL) is None
    assert objection(answer, earlier, word, Mode.HARD) == hard
    assert objection(answer, earlier, word, Mode.STRICT) == strict


@pytest.mark.parametrize(
    ("hint", "mode", "expected"),
    [
        (Hint(HintKind.PLACE, "c", 0), Mode.HARD, "The 1st letter must be C"),
        (Hint(HintKind.LETTER, "n"), Mode.HARD, "Use the N"),
        (Hint(HintKind.LETTER, None), Mode.HARD, None),
        (Hint(HintKind.LETTER, None), Mode.STRICT, "Leave out the M"),
    ],
)
def test_hints_count_as_revealed(hint, mode, expected):
    assert objection("crane", [], "moist", mode, [hint]) == expected


@given(answer=words, earlier=st.lists(words, max_size=5), mode=st.sampled_from(Mode))
def test_no_mode_ever_refuses_the_answer(answer, earlier, mode):
    assert objection(answer, earlier, answer, mode) is None


@given(answer=words, earlier=st.lists(words, max_size=3), word=words)
def test_hard_mode_is_the_three_rules_applied_to_each_earlier_guess(answer, earlier, word):
    def honours(guess):
        shown = [letter for letter, mark in guess.tiles if mark is not Mark.ABSENT]
        return all(word.count(letter) >= shown.count(letter) for letter in shown) and all(
            mark is Mark.ABSENT or (new == letter) == (mark is Mark.CORRECT)
            for new, (letter, mark) in zip(word, guess.tiles, strict=True)
        )

    allowed = all(honours(Guess.against(word=guess, answer=answer)) for guess in earlier)
    assert (objection(answer, earlier, word, Mode.HARD) is None) == allowed
