from datetime import timedelta

from django.db import transaction
from django.db.models import Exists, ManyToOneRel, OuterRef
from django.utils import timezone

from accounts.models import Player
from game.models import Play

GRACE = timedelta(days=1)
PLAYERS_AT_A_TIME = 500


def prune_idle_players() -> int:
    """Those with no account who never moved, and left nothing else either, such as a suggestion."""
    long_ago = timezone.now() - GRACE
    plays = Play.objects.filter(player=OuterRef("pk"))
    idle = (
        Player.objects.filter(user=None, created_at__lt=long_ago)
        .exclude(Exists(plays.filter(move_count__gt=0)))
        .exclude(Exists(plays.filter(started_at__gte=long_ago)))
    )
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.related_model is not Play:
            records = relation.field.model._base_manager
            idle = idle.exclude(Exists(records.filter(**{relation.field.name: OuterRef("pk")})))
    ids, removed = list(idle.values_list("pk", flat=True)), 0
    # In short transactions that look again, since a player may move meanwhile.
    for start in range(0, len(ids), PLAYERS_AT_A_TIME):
        with transaction.atomic():
            batch = ids[start : start + PLAYERS_AT_A_TIME]
            _wait_for_moves(batch)
            removed += idle.filter(pk__in=batch).delete()[1].get(Player._meta.label, 0)
    return removed


def _wait_for_moves(player_ids: list[int]) -> None:
    """Locks what a start or a move would write, so that none lands between look and delete."""
    list(Player.objects.filter(pk__in=player_ids).select_for_update().values("pk"))
    list(Play.objects.filter(player__in=player_ids).select_for_update().values("pk"))
