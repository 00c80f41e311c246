import pytest
from django.utils import timezone

from accounts.models import Flag
from editorial.sightings import Route, answers_seen
from stats.records.luck import luckiest_run
from stats.records.results import Result
from tests.stats.records.people import ANSWERS, at, edition, names


@pytest.mark.parametrize(
    ("newest_first", "is_flagged"),
    [
        pytest.param("11", False, id="two first guesses"),
        pytest.param("111", True, id="three"),
        pytest.param("141451", True, id="three, spread out"),
        pytest.param("111" + "4" * 27, True, id="an honest past is no cover"),
        pytest.param("222222", False, id="six second guesses"),
        pytest.param("2222222", True, id="seven"),
        pytest.param("23342" * 6, False, id="a fine month"),
    ],
)
def test_which_runs_are_too_lucky(newest_first, is_flagged):
    run = luckiest_run([Result(solved_in=int(guesses)) for guesses in newest_first])
    assert (run is not None) == is_flagged


def test_a_lucky_run_is_flagged_with_evidence_and_nothing_more(ada):
    ada.plays(1, 1)
    assert not Flag.objects.exists()
    ada.plays(1, first=2)
    flag = ada.player.flags.get(kind=Flag.Kind.LUCKY_WINS)
    assert "3 of 3 dailies at the first guess, 26 January 2026 to 28 January 2026" in flag.evidence
    assert not any(answer in flag.evidence.lower() for answer in ANSWERS)
    assert names() == ["Ada"]


def test_a_run_that_staff_have_judged_is_not_raised_again(ada):
    ada.plays(1, 1, 1)
    with at(2, 20):
        Flag.objects.update(status=Flag.Status.DISMISSED, judged_at=timezone.now())
    ada.plays(2, first=3)
    assert Flag.objects.count() == 1


def test_hinted_wins_and_seen_words_are_not_luck(ada):
    answers_seen(ada.player.user, [edition(0).revision.round_id], Route.OPENED)
    ada.plays(1, "hint", 1, 1)
    assert not Flag.objects.exists()
