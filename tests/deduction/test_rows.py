import pytest

from wordded.deduction.assistant import RowRefused, parse_row, parse_rows
from wordded.deduction.assistant.rows import rows_knowledge
from wordded.deduction.knowledge import Knowledge
from wordded.deduction.marks import Guess


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param("eerie:aaeac", "eerie:aaeac", id="plain"),
        pytest.param(" Éclat : CEA.? ", "eclat:cea??", id="folded, with both kinds of unknown"),
        pytest.param("banana:cccccc", "banana:cccccc", id="six letters"),
    ],
)
def test_a_row_is_read(text, expected):
    assert str(parse_row(text)) == expected


@pytest.mark.parametrize(
    ("texts", "message"),
    [
        ("crane", "Row 1: Write the word, a colon and its marks, like eerie:aaeac"),
        (":aaaaa", "Row 1: Write the word, a colon and its marks, like eerie:aaeac"),
        ("cr4ne:aaaaa", "Row 1: Use only the letters A to Z in the word"),
        ("cat:aaa", "Row 1: Use a word of five or six letters, not three"),
        ("crane:aaaa", "Row 1: CRANE needs 5 marks, not 4"),
        ("crane:aaaaa banana:aaaaaa", "Row 2: Use a word of five letters"),
        (
            "crane:gybbb",
            "Row 1: Mark CRANE with c (correct), e (elsewhere), a (absent) or ? (unknown)",
        ),
    ],
)
def test_a_bad_row_is_refused_with_what_to_change(texts, message):
    with pytest.raises(RowRefused) as refusal:
        parse_rows(texts.split())
    assert str(refusal.value) == message


def test_a_complete_row_gives_the_same_knowledge_as_a_guess():
    guess = Guess.against(word="eerie", answer="crane")
    knowledge = rows_knowledge([parse_row("eerie:aaeac")], length=5)
    assert knowledge == Knowledge.from_clues([guess], length=5)


def test_a_letter_is_not_ruled_out_while_its_twin_is_unknown():
    knowledge = rows_knowledge([parse_row("eerie:aaea?")], length=5)
    assert (knowledge.absent, knowledge.at_least) == (["i"], {"r": 1})
