from datetime import timedelta
from functools import partial

import pytest
from django.test import Client, RequestFactory
from django.utils import timezone

from accounts.addresses import client_network
from accounts.limits import limit
from tests.players import ApiPlayer, text_of
from tests.racing import race
from wordded.refusals import RateLimited


def test_sixty_moves_a_minute_refusals_included(api, stranger, crane, time_machine):
    time_machine.move_to(timezone.now(), tick=False)
    api.start("standard-1")
    assert {api.move("guesses", word="zzzzz").status_code for _ in range(59)} == {422}
    time_machine.shift(timedelta(seconds=20))
    limited = api.move("guesses", word="crane")
    assert (limited.status_code, limited["Retry-After"]) == (429, "40")
    assert stranger.start("standard-1"), "A classmate at the same address plays on"
    time_machine.shift(timedelta(seconds=40))
    assert api.guess("crane")["status"] == "solved"


def test_dropping_the_cookie_meets_the_addresses_limit(crane, settings):
    settings.MOVES_PER_ADDRESS = 3

    def start(**request):
        return ApiPlayer(Client(**request)).post("/plays", {"round": "standard-1"}).status_code

    assert [start() for _ in range(4)] == [200, 200, 200, 429]
    assert start(HTTP_X_FORWARDED_FOR="203.0.113.9") == 429
    assert start(REMOTE_ADDR="203.0.113.9") == 200


def test_pages_share_the_limit_and_word_it(player, settings):
    settings.MOVES_PER_PLAYER = 1
    player.guess("slate")
    assert player.guess("moist").text.startswith("That’s too many at once.")
    assert "Not so fast" in text_of(player.send(word="moist", htmx=False))


@pytest.mark.django_db(transaction=True)
def test_racing_requests_cannot_pass_the_limit():
    def passes(tries):
        for passed in range(tries):
            try:
                limit({"key": 50}, seconds=600)
            except RateLimited:
                return passed
        return tries

    assert sum(race(*[partial(passes, 20)] * 6)) == 50


@pytest.mark.parametrize(
    ("address", "network"),
    [
        ("203.0.113.9", "203.0.113.9"),
        ("2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"),
        ("::ffff:203.0.113.9", "203.0.113.9"),
        ("nonsense", "unknown"),
    ],
)
def test_the_network_that_a_request_counts_against(address, network):
    assert client_network(RequestFactory().get("/", REMOTE_ADDR=address)) == network
