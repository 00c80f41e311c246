import time
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Event

import pytest
from django.contrib.sessions.models import Session
from django.db import connection, transaction
from django.utils import timezone

from accounts.models import Player, RateCounter, SignInAttempt, User
from game.models import Play
from game.pruning import prune_idle_players
from game.puzzles.listed import ListedPuzzle
from game.services import guess_submit, play_start
from tests.durability.rows import every_row
from tests.releases.contents import site_fill


def start(player):
    return play_start(player=player, puzzle=ListedPuzzle.find("standard-1", player))


def test_prune_removes_what_has_expired_and_nothing_else(db, command, time_machine):
    site_fill()
    Player.objects.create(user=User.objects.create_user("never-played"))
    Player.objects.create().suggestions.create(word="zzzzz")
    came_back = Player.objects.create()
    long_ago = timezone.now()
    time_machine.move_to(long_ago + timedelta(days=31), tick=False)
    now = timezone.now()
    start(came_back)
    Player.objects.create()
    Session.objects.create(session_key="live", expire_date=now + timedelta(seconds=1))
    RateCounter.objects.create(key="live", hits=1, resets_at=now.timestamp() + 5)
    SignInAttempt.objects.create(network="192.0.2.1", made_at=now - timedelta(days=29))
    kept = every_row()

    Session.objects.create(session_key="expired", expire_date=now - timedelta(seconds=1))
    RateCounter.objects.create(key="expired", hits=1, resets_at=now.timestamp() - 5)
    SignInAttempt.objects.create(network="192.0.2.1", made_at=long_ago)
    Player.objects.create(created_at=long_ago)
    unmoved = start(Player.objects.create(created_at=long_ago))
    Play.objects.filter(pk=unmoved.pk).update(started_at=long_ago)

    assert "Players who never moved: 2\n" in command("prune")
    assert every_row() == kept


@pytest.mark.django_db(transaction=True)
def test_a_first_move_that_races_with_prune_is_kept(crane, time_machine):
    play = start(Player.objects.create())
    time_machine.move_to(timezone.now() + timedelta(days=2))
    has_moved = Event()

    def move_slowly():
        with transaction.atomic():
            guess_submit(play=play, pack=crane.pack, word="slate")
            has_moved.set()
            time.sleep(1)
        connection.close()

    with ThreadPoolExecutor() as pool:
        moving = pool.submit(move_slowly)
        assert has_moved.wait(30)
        assert prune_idle_players() == 0
        moving.result()
    assert play.moves.count() == 1
