import uuid

import pytest
from django.core.cache import cache
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import Player
from assistant.analysis.others import others_get
from assistant.models import StoredAnalysis
from editorial.dictionary.layering import make_live, switch_to
from editorial.dictionary.live import live_version
from editorial.models import Pack
from game.models import Play
from tests import factories
from tests.assistant.crowds import finished_plays
from tests.players import ApiPlayer, text_of


def url(api):
    return f"/plays/{api.id}/analysis/"


def look_back(api):
    return api.client.get(url(api))


def field_size(api):
    return look_back(api).context["report"].analysis.guesses[0].words_before


@pytest.fixture
def solved(api, crane):
    api.start("standard-1")
    api.guess("eerie", "crate", "crane")
    return api


def test_the_link_appears_only_with_the_answer(player):
    assert "How did I do?" not in player.guess(*factories.MISSES).text
    assert f"/plays/{Play.objects.get().key}/analysis/" in player.send(move="reveal").text


@pytest.mark.parametrize("guesses", [factories.MISSES[:1], factories.MISSES])
def test_nothing_is_shown_before_the_answer(api, crane, guesses):
    api.start("standard-1")
    api.guess(*guesses)
    reply = look_back(api)
    assert reply.status_code == 403
    assert "crane" not in reply.text.lower()


def test_only_the_owner_sees_it(solved, stranger):
    stranger.start("standard-1")
    assert look_back(solved).status_code == 200
    assert stranger.client.get(url(solved)).status_code == 404
    assert Client().get(url(solved)).status_code == 404


@pytest.mark.parametrize("start", [{"daily": "five"}, {"endless": "five"}])
def test_a_secret_round_is_never_named(api, site, start):
    secret = {"slug": "hush-hush", "title": "Whisper"}
    if "daily" in start:
        factories.make_edition("crane", timezone.localdate(), **secret)
    else:
        factories.make_round("crane", pack="endless-five", **secret)
    api.start(**start)
    api.guess("crane")
    page = look_back(api).text
    assert ("Solved in 1" in page, "hush" in page, "Whisper" in page) == (True, False, False)


def test_each_guess_is_weighed_in_its_own_mode_after_its_hints(api, crane):
    api.start("standard-1")
    api.guess("moist")
    api.move("hints", kind="place")
    api.move("mode", mode="hard")
    api.guess("crane")
    text = text_of(look_back(api))
    assert "Guess 2 in hard mode Hint first: The 1st letter is C." in text
    assert "After the hint: crane, candy" in text or "After the hint: candy, crane" in text


def test_a_reveal_with_no_guesses_shows_the_solver(api, crane):
    api.start("standard-1")
    api.move("reveal")
    assert "nothing to score" in text_of(look_back(api))


def test_a_second_look_is_the_same_and_never_limited(solved, monkeypatch):
    first = look_back(solved).context["report"].analysis
    monkeypatch.setattr("assistant.analysis.services.ANALYSES_A_MINUTE", 0)
    cache.clear()
    assert repr(look_back(solved).context["report"].analysis) == repr(first)
    StoredAnalysis.objects.all().delete()
    assert look_back(solved).status_code == 429


def test_it_goes_with_the_play(solved):
    look_back(solved)
    assert StoredAnalysis.objects.exists()
    Player.objects.get().delete()
    assert not StoredAnalysis.objects.exists()


def test_a_dictionary_change_refreshes_it(solved):
    before, version = field_size(solved), live_version()
    version.decisions.create(word="apple", may_suggest=False)
    version.stamp = uuid.uuid4()
    make_live(switch_to(version))
    assert field_size(solved) == before - 1


def test_the_field_follows_the_pack_and_not_its_rounds(solved):
    before = field_size(solved)
    factories.make_round("qajaq")
    Pack.objects.exclude(slug="bank").first().words.create(word="zzzzz")
    assert field_size(solved) == before
    Pack.objects.get(slug="bank").words.create(word="qajaq")
    assert field_size(solved) == before + 1
    Pack.objects.filter(slug="bank").update(accepts_american=True)
    assert field_size(solved) == before + 2  # COLOR


def test_others_appear_at_ten_counted_plays(solved, crane):
    finished_plays(crane, 6)
    finished_plays(crane, 2, guess_count=2)
    finished_plays(crane, 1, is_counted=False)
    finished_plays(crane, 1, kind="test_solve")
    finished_plays(crane, 1, status="playing", finished_at=None)
    assert "once 10 people have finished" in text_of(look_back(solved))

    finished_plays(crane, 1, guess_count=1, result_assisted=True)
    text = text_of(look_back(solved))
    assert "9 other players have finished this round. You did better than 77%" in text
    assert "Solved in 1 0 0% Solved in 2 2 22% Solved in 3 (you) 0 0% Solved in 4 6 67%" in text


def test_a_test_solve_is_compared_with_nobody(solved, crane):
    finished_plays(crane, 10)
    play = Play.objects.get(key=solved.id)
    assert others_get(play=play)
    play.kind = Play.Kind.TEST_SOLVE
    assert others_get(play=play) is None


def test_a_large_tally_is_not_counted_again(solved, crane):
    finished_plays(crane, 200)
    look_back(solved)
    latecomer = ApiPlayer(Client())
    latecomer.start("standard-1")
    latecomer.guess("crane")
    with CaptureQueriesContext(connection) as queries:
        assert look_back(latecomer).context["others"].count == 201
    assert not [query for query in queries if "COUNT(" in query["sql"]]
