import threading
from datetime import UTC, date, datetime
from functools import partial
from http.server import HTTPServer, SimpleHTTPRequestHandler

import pytest
import time_machine
from django.core.management import CommandError

from assistant.models import OperatorList
from editorial.dictionary.live import live_version
from editorial.models import AuditEntry, Edition, Pack
from tests import factories
from tests.deduction.word_games import ATCH

ANY = "moist:?????"


@pytest.fixture
def served(tmp_path):
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with HTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def solve(command, file):
    def run(*options, answers=ATCH):
        answers, guesses = file("\n".join(answers), "a.txt"), file("clamp\nwhomp", "g.txt")
        output = command("solve", "--answers", answers, "--guesses", guesses, *options)
        return [line.split() for line in output.splitlines()]

    return run


def test_solve_plays_each_answer_in_order_from_the_opener(solve):
    plays = solve("--opener", "BATCH", "--breadth", 3)
    assert [(play[0], play[-1]) for play in plays] == [("batch", answer) for answer in ATCH]
    assert {play[1] for play in plays[1:]} <= {"clamp", "whomp"}


def test_solve_keeps_to_hard_mode(solve):
    assert {word for play in solve("--opener", "batch", "--hard") for word in play} == set(ATCH)


@pytest.mark.parametrize(
    ("options", "answers", "message"),
    [
        (["--opener", "crane"], ATCH, "CRANE is not among the 5-letter guesses"),
        ([], ["batch", "planet"], "differ in length: BATCH and PLANET"),
        ([], ["planet"], "none of the guesses"),
        ([], ["b@tch"], r"a.txt: Nothing was imported"),
    ],
)
def test_solve_names_what_is_wrong(solve, options, answers, message):
    with pytest.raises(CommandError, match=message):
        solve(*options, answers=answers)


def test_deduce_lists_what_fits(site, command):
    assert sorted(command("deduce", "EERIE:aaeac", "crane:ccc.c").split()) == ["crane", "crate"]
    assert command("deduce", "flavor:cccccc") == "flavor\n"


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("crane:caaaa moist:caaaa", "Row 1 says the 1st letter is C; row 2 says it is M"),
        ("vodka:cccca", "no word in the list(.|\n)*Row 1, 5th letter: mark A as correct: VODKA"),
        (f"{factories.BARRED}:ccccc", "no word in the list"),
        ("crane:aaa", "Row 1: CRANE needs 5 marks"),
    ],
)
def test_deduce_fails_with_the_reason(site, command, rows, message):
    with pytest.raises(CommandError, match=message):
        command("deduce", *rows.split())


def test_synced_answers_are_left_out_until_replaced(site, command, file, served):
    file('["crane"]', "used.json")
    assert "1 added" in command("used-sync", f"{served}/used.json?key=secret")
    assert OperatorList.objects.get().source == "127.0.0.1/used.json"
    with pytest.raises(CommandError, match="Only 1 past answer fits"):
        command("deduce", "crane:ccccc")
    assert command("deduce", "crane:ccccc", "--include-past") == "crane\n"

    assert "1 added, 1 removed" in command("used-sync", file("crate"))
    assert "unchanged" in command("used-sync", file("CRATE"))
    assert command("deduce", "crane:ccc?c") == "crane\n"
    assert AuditEntry.objects.filter(summary__startswith="Past answers").count() == 2


@pytest.mark.parametrize("name", ["missing.txt", "empty.txt", "apology.txt"])
def test_a_failed_sync_keeps_the_old_list(site, command, file, served, name):
    command("used-sync", file("crane"))
    file("", "empty.txt")
    file("Not Found", "apology.txt")
    with pytest.raises(CommandError, match="The old list is kept"):
        command("used-sync", f"{served}/{name}")
    assert OperatorList.objects.get().words == "crane"


@pytest.mark.parametrize("kind", [{}, {"is_withdrawn": True}, {"is_stand_in": True}])
def test_an_edition_is_past_once_its_date_has_ended_everywhere(site, command, kind):
    pack = Pack.objects.get(kind="daily", length=5)
    revision = factories.make_round("crane", pack=pack.slug).latest
    Edition.objects.create(pack=pack, date=date(2026, 3, 1), revision=revision, **kind)
    with time_machine.travel(datetime(2026, 3, 2, 11, 59, tzinfo=UTC)):
        assert "crane" in command("deduce", ANY)
    with time_machine.travel(datetime(2026, 3, 2, 12, 0, tzinfo=UTC)):
        assert "crane" not in command("deduce", ANY)


def test_the_operators_words_stand_in_for_the_dictionary_at_their_length(site, command, file):
    live_version().decisions.create(word="zzzzz", may_suggest=False)
    command("assistant-words", file(f"qajaq apple zzzzz {factories.BARRED}"))
    assert command("deduce", ANY).split() == ["apple", "qajaq"]
    assert "planet" in command("deduce", "stream:??????")
    command("assistant-words", "--clear")
    assert "crane" in command("deduce", ANY)


def test_the_assistant_never_knows_a_packs_words(site, command):
    Pack.objects.get(slug="bank").words.create(word="qajaq")
    assert "qajaq" not in command("deduce", ANY)
