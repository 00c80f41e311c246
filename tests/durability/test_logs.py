import logging
from io import StringIO

import pytest
from django.test import Client

from game import services
from tests.players import ApiPlayer

TOKEN = "a-one-time-token"


@pytest.fixture
def log(settings):
    """What the site's own handler writes."""
    settings.LOG_REQUESTS = True
    (handler,) = (handler for handler in logging.root.handlers if handler.name == "console")
    stream = handler.setStream(written := StringIO())
    yield written
    handler.setStream(stream)


def test_requests_are_logged_by_route_with_no_word_key_or_token(log, crane):
    api = ApiPlayer(Client())
    api.start("standard-1")
    api.guess("slate", "crane")
    api.client.get(f"/accounts/link/{TOKEN}/?code={TOKEN}")
    api.client.get(f"/nowhere/{TOKEN}/")
    Client(enforce_csrf_checks=True).post(f"/accounts/link/{TOKEN}/")

    assert log.getvalue().count("/guesses 200") == 2
    assert "(CSRF cookie not set.): /accounts/link/<slug:token>/" in log.getvalue()
    for secret in ("slate", "crane", TOKEN, api.id, api.client.cookies["player"].value):
        assert secret not in log.getvalue().lower()


def test_a_crash_is_logged_with_its_cause_and_place_but_not_its_message(log, crane, monkeypatch):
    def crash(*, play, **others):
        try:
            {}[play.revision.answer]
        except KeyError as error:
            raise ValueError(play.revision.answer) from error

    monkeypatch.setattr(services, "guess_submit", crash)
    api = ApiPlayer(Client(raise_request_exception=False))
    api.start("standard-1")
    assert api.move("guesses", word="slate").status_code == 500
    assert all(part in log.getvalue() for part in ("KeyError", "ValueError", "in crash"))
    assert "crane" not in log.getvalue().lower()
    assert api.id not in log.getvalue()


def test_quoted_text_cannot_start_a_line_of_its_own(log):
    logging.getLogger("wordded").warning("Saw %s", "é\nERROR forged\x1b[2J")
    assert log.getvalue().endswith(" WARNING wordded Saw é\\nERROR forged\\x1b[2J\n")
