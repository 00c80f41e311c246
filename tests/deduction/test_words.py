import pytest

from wordded.deduction.words import families, fold


@pytest.mark.parametrize(
    ("typed", "folded"),
    [
        pytest.param(" Éclat ", "eclat", id="case, spaces and an accent"),
        pytest.param("e\u0301clat", "eclat", id="a combining accent"),
        pytest.param("\uff23\uff32\uff21\uff2e\uff25\u3000", "crane", id="full-width"),
        pytest.param("FJØRD", "fjord", id="a stroke"),
        pytest.param("cr ne", "cr ne", id="an inner space stays"),
    ],
)
def test_fold(typed, folded):
    assert fold(typed) == folded


def test_the_largest_family_comes_first():
    largest = families("catch", among={"batch", "hatch", "cinch", "cotch"})[0]
    assert (largest.pattern, largest.words) == ("-atch", ("batch", "catch", "hatch"))
