from collections.abc import Collection
from typing import Any

from django.db.models.signals import post_save
from django.dispatch import receiver

from accounts.models import Player
from accounts.signals import player_deleting, player_exporting, players_merging
from editorial.models import Edition, Round
from editorial.signals import edition_withdrawn
from stats.evidence.calibration.verdicts import evidence_retract, tiers_refresh
from stats.evidence.counting import counted_plays
from stats.evidence.models import Estimate
from stats.evidence.pilots.dealing import deals_follow_round
from stats.evidence.pilots.taking_part import testers_export, testers_merge


@receiver(post_save, sender=Round)
def follow_round(instance: Round, update_fields: Collection[str] | None, **kwargs: Any) -> None:
    deals_follow_round(instance)
    may_be_relisted = update_fields is None or "live" in update_fields
    if may_be_relisted and instance.estimates.exists():
        tiers_refresh()


@receiver(edition_withdrawn)
def forget_edition(edition: Edition, **kwargs: Any) -> None:
    Estimate.objects.filter(round=edition.revision.round_id).delete()


@receiver(players_merging)
def merge_testers(source: Player, target: Player, **kwargs: Any) -> None:
    testers_merge(source=source, target=target)


@receiver(player_exporting)
def export_pilots(player: Player, **kwargs: Any) -> dict[str, object]:
    return {"pilots": testers_export(player)}


@receiver(player_deleting)
def retract_plays(player: Player, **kwargs: Any) -> None:
    evidence_retract(counted_plays().filter(player=player))
