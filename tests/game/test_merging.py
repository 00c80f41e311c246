import json
from datetime import timedelta

from django.utils import timezone

from accounts.signals import player_exporting, players_merging
from editorial.days import desk_today
from game.models import Play
from tests.factories import make_edition, make_round


def test_where_both_played_the_one_started_first_counts(crane, api, stranger, time_machine):
    time_machine.move_to(timezone.now().replace(hour=11))
    make_edition("piano", desk_today())
    make_round("lemon", slug="only-one")
    starts = [
        (api, {"round": "standard-1"}),
        (stranger, {"round": "standard-1"}),
        (stranger, {"daily": "five"}),
        (api, {"daily": "five"}),
        (api, {"round": "only-one"}),
    ]
    for player, body in starts:
        time_machine.shift(timedelta(seconds=1))
        player.start(**body)
    source, target = (play.player for play in Play.objects.order_by("pk")[:2])
    players_merging.send(sender=None, source=source, target=target)
    assert list(target.plays.order_by("pk").values_list("kind", "is_counted")) == [
        ("listed", True),
        ("listed", False),
        ("daily", True),
        ("archive", False),
        ("listed", True),
    ]


def test_a_download_holds_the_plays_but_no_hidden_answer(crane, api):
    api.start("standard-1")
    api.guess("slate")
    sections = player_exporting.send(sender=None, player=Play.objects.get().player)
    download = json.dumps([section for _, section in sections])
    assert ("slate" in download, "crane" in download) == (True, False)


def test_a_play_with_no_moves_gives_way_to_one_with_a_result(crane, api, stranger):
    api.start("standard-1")
    stranger.start("standard-1")
    stranger.guess("crane")
    source, target = (play.player for play in Play.objects.order_by("pk"))
    players_merging.send(sender=None, source=source, target=target)
    assert list(target.plays.values_list("status", "is_counted")) == [("solved", True)]
