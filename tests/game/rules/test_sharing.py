import pytest

from game.rules.sharing import share_text, share_words
from tests.factories import MISSES
from tests.game.rules.playing import play
from wordded.deduction.knowledge import HintKind
from wordded.deduction.modes import Mode

WHERE = {"title": "Test 1", "link": "https://example.org/1/"}


def test_a_title_line_a_grid_and_a_link():
    assert share_text(play("eerie", "crane"), **WHERE).splitlines() == [
        "Test 1 2/6",
        "××↔×✓",
        "✓✓✓✓✓",
        "https://example.org/1/",
    ]


@pytest.mark.parametrize(
    ("requests", "line"),
    [
        (MISSES, "X/6"),
        ([HintKind.PLACE, "crane"], "1/6 · assisted (1 hint)"),
        (["slate", "reveal"], "X/6 · revealed · assisted"),
        ([*MISSES, "rows", "crane"], "X/6 · solved afterwards in 7 · assisted (3 extra rows)"),
        ([Mode.HARD, "crane"], "1/6 · hard mode kept"),
        ([Mode.HARD, Mode.NORMAL, "crane"], "1/6 · moved down from hard to normal"),
        ([Mode.STRICT, Mode.HARD, "crane"], "1/6 · moved down from strict to hard, hard mode kept"),
    ],
)
def test_the_first_line_owns_up(requests, line):
    assert share_text(play(*requests), **WHERE).splitlines()[0] == f"Test 1 {line}"


def test_the_version_in_words():
    assert share_words(play("moist", "eerie", "crane"), **WHERE).splitlines()[:-1] == [
        "Test 1: solved in 3.",
        "Row 1: all absent.",
        "Row 2: 5th correct; 3rd elsewhere.",
        "Row 3: all correct.",
    ]
