"""Signs of unfair play, gathered for staff to judge. A flag never bans anyone."""

from django.db import transaction

from accounts.models import Flag, Player

MOST_LINES_OF_EVIDENCE = 20


@transaction.atomic
def flag_raise(*, player: Player, kind: Flag.Kind, evidence: str) -> Flag:
    """`evidence` is a sentence for staff, with no answer in it.

    It joins the player's open flag of that kind, if there is one. Evidence that staff have been
    shown before raises nothing new.
    """
    Player.objects.select_for_update().get(pk=player.pk)
    line = " ".join(evidence.split())
    earlier = player.flags.filter(kind=kind)
    if known := next((flag for flag in earlier if line in flag.evidence.splitlines()), None):
        return known
    flag, _ = player.flags.get_or_create(kind=kind, status=Flag.Status.OPEN)
    flag.evidence = "\n".join([*flag.evidence.splitlines(), line][:MOST_LINES_OF_EVIDENCE])
    flag.save(update_fields=["evidence"])
    flags_recount(player=player)
    return flag


def flags_recount(*, player: Player) -> None:
    """Call this with the player locked, after any change to their flags."""
    player.is_flagged = player.flags.filter(status=Flag.Status.OPEN).exists()
    player.save(update_fields=["is_flagged"])


def flags_move(*, source: Player, target: Player) -> None:
    for flag in source.flags.filter(status=Flag.Status.OPEN):
        if target.flags.filter(kind=flag.kind, status=flag.status).exists():
            for line in flag.evidence.splitlines():
                flag_raise(player=target, kind=Flag.Kind(flag.kind), evidence=line)
            flag.delete()
    source.flags.update(player=target)
    flags_recount(player=target)
