from django.utils import timezone

from accounts.models import Player
from game.models import Play


def finished_plays(round, count, *, status="solved", guess_count=4, **columns):
    players = Player.objects.bulk_create(Player() for _ in range(count))
    columns = {"kind": "listed", "is_counted": True, "finished_at": timezone.now()} | columns
    Play.objects.bulk_create(
        Play(
            player=player,
            round=round,
            revision=round.live,
            status=status,
            guess_count=guess_count,
            **columns,
        )
        for player in players
    )
