import pytest

from editorial.models import Edition, Pack
from editorial.rounds.checks import Checker
from editorial.rounds.text import RoundText
from tests.factories import BARRED, make_round

pytestmark = pytest.mark.usefixtures("site")


def check(answer, *, meaning="A thing.", difficulty="standard", title="Test", slug="test"):
    text = RoundText(answer, meaning, difficulty, title)
    return Checker().check(text, pack=Pack.objects.get(slug="bank"), slug=slug)


@pytest.mark.parametrize(
    ("answer", "text", "error"),
    [
        ("zzzzz", {}, "not in the dictionary"),
        ("color", {}, "not a British spelling"),
        (BARRED, {}, "may not be an answer"),
        ("books", {}, "plain plural"),
        ("piano", {"meaning": ""}, "meaning is missing"),
        ("piano", {"meaning": "A PIANOFORTE."}, "meaning gives the answer away"),
        ("eclat", {"meaning": "Brilliance, or éclat."}, "meaning gives the answer away"),
        ("piano", {"title": "P-I-A-N-O"}, "title gives the answer away"),
        ("piano", {"slug": "piano-1"}, "slug gives the answer away"),
    ],
)
def test_errors(answer, text, error):
    (found,) = check(answer, **text).errors
    assert error in found


def test_an_answer_may_not_be_used_twice():
    make_round("piano", slug="first")
    daily = make_round("lemon", pack="daily-five")
    Edition.objects.create(pack=daily.pack, date="2030-01-01", revision=daily.latest)
    assert check("piano").errors == ["This is already the answer of the listed round first."]
    assert check("lemon").errors == ["This is already the answer of an edition."]
    assert check("piano", slug="first").errors == []


@pytest.mark.parametrize(
    ("answer", "difficulty", "warning"),
    [
        ("piano", "gentle", None),
        ("apple", "gentle", "Repeats a letter"),
        ("catch", "gentle", "Crowded"),
        ("sylph", "standard", "Rare"),
        ("watch", "expert", None),
        ("piano", "expert", "Uncrowded"),
        ("sylph", "master", None),
        ("music", "master", "Common"),
    ],
)
def test_tier_fit_is_only_a_warning(answer, difficulty, warning):
    findings = check(answer, difficulty=difficulty)
    assert findings.errors == []
    assert (
        any(warning in found for found in findings.warnings) if warning else not findings.warnings
    )
