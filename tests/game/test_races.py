from functools import partial

import pytest
from django.test import Client
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts.models import Player
from game.models import Play
from tests.factories import MISSES
from tests.players import ApiPlayer, PagePlayer
from tests.racing import race


def tabs(api, count):
    for _ in range(count):
        tab = ApiPlayer(Client())
        tab.client.cookies.update(api.client.cookies)
        tab.id = api.id
        yield tab


@pytest.mark.django_db(transaction=True)
def test_racing_for_the_last_row_stores_one_guess(api, crane):
    api.start("standard-1")
    api.guess(*MISSES[:5])
    words = ["slate", "stare", "trace", "react", "eerie", "lemon"]
    guesses = [partial(tab.move, "guesses", word=words.pop()) for tab in tabs(api, 6)]
    assert sorted(reply.status_code for reply in race(*guesses)) == [200, *[422] * 5]
    assert len(api.play()["guesses"]) == Play.objects.get().guess_count == 6


@pytest.mark.django_db(transaction=True)
def test_racing_first_guesses_make_one_player_one_play_and_one_guess(api, crane):
    api.client.get("/rounds/standard-1/")
    pages = [PagePlayer(tab.client, "/rounds/standard-1/") for tab in tabs(api, 6)]
    replies = race(*(partial(page.guess, "slate") for page in pages))
    assert {reply.status_code for reply in replies} == {200}
    assert (Player.objects.count(), Play.objects.get().moves.count()) == (1, 1)


requests = st.one_of(
    st.sampled_from([*MISSES, "slate", "trace", "crate", "crane", "zzzzz"]).map(
        lambda word: ("guesses", {"word": word})
    ),
    st.sampled_from(
        [
            ("hints", {"kind": "letter"}),
            ("hints", {"kind": "place"}),
            ("mode", {"mode": "strict"}),
            ("mode", {"mode": "normal"}),
            ("extra-rows", {}),
            ("reveal", {}),
        ]
    ),
)


@settings(max_examples=30, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(misses=st.integers(0, 6), requests=st.lists(requests, max_size=12))
def test_the_stored_columns_equal_a_replay_of_the_stored_moves(crane, settings, misses, requests):
    settings.RATE_LIMITS = False
    api = ApiPlayer(Client())
    latest = api.start("standard-1")
    for route, body in [*(("guesses", {"word": word}) for word in MISSES[:misses]), *requests]:
        reply = api.move(route, **body)
        latest = reply.json() if reply.status_code == 200 else latest
    play = Play.objects.get(key=api.id)
    columns = Play.state_columns(play.replay())
    assert {name: getattr(play, name) for name in columns} == columns
    assert (play.finished_at is not None) == (play.status != "playing")
    assert api.play() == latest
