from accounts.models import Player
from game.models import Play
from game.signals import plays_merged


def plays_merge(*, source: Player, target: Player) -> None:
    """Where both played a round or an edition, the play that was started first counts."""
    shared_rounds = target.plays.filter(round__in=source.plays.values("round")).values_list(
        "round", flat=True
    )
    contested = Play.objects.filter(player__in=[source, target], round__in=list(shared_rounds))
    # A play that was only opened mustn't displace one that was played.
    begun = contested.filter(move_count__gt=0).values("round")
    contested.filter(move_count=0, round__in=begun).delete()
    rounds, editions = set(), set()
    for play in contested.order_by("started_at", "pk"):
        play.is_counted = play.is_counted and play.round_id not in rounds
        if play.kind == Play.Kind.DAILY and play.edition_id in editions:
            play.kind = Play.Kind.ARCHIVE
        play.save(update_fields=["is_counted", "kind"])
        rounds.add(play.round_id)
        editions.add(play.edition_id)
    source.plays.update(player=target)
    source.consents.exclude(pack__in=target.consents.values("pack")).update(player=target)
    plays_merged.send(sender=Play, player=target)
