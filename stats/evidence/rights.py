"""Who may do what with the evidence. Every staff service here asks."""

from enum import Enum

from django.core.exceptions import PermissionDenied

from editorial.rights import Actor, Machine


class Right(Enum):
    START_PILOT = ("stats.add_pilot", "start pilots")
    CHANGE_PILOT = ("stats.change_pilot", "change pilots")
    DELETE_PILOT = ("stats.delete_pilot", "delete pilots")
    READ_PILOT = ("stats.view_pilot", "see pilots")
    READ_FIT = ("stats.view_fit", "see the calibration")
    READ_ROUND = ("stats.view_estimate", "see how a round was played")
    FIT = ("stats.add_fit", "ask for a new fit")
    READ_BANDS = ("stats.view_bands", "see the tiers’ bands")
    SET_BANDS = ("stats.change_bands", "change the tiers’ bands")
    RECORD_CHECK = ("stats.add_manualcheck", "record manual checks")

    def __init__(self, permission: str, activity: str) -> None:
        self.permission = permission
        self.activity = activity


def may(actor: Actor, right: Right) -> bool:
    if isinstance(actor, Machine):
        return right is not Right.RECORD_CHECK
    return actor.is_staff and actor.has_perm(right.permission)


def require(actor: Actor, right: Right) -> None:
    if not may(actor, right):
        raise PermissionDenied(f"You don’t have the right to {right.activity}.")
