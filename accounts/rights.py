"""Who may manage accounts. Every service asks here, so no screen can go round it."""

from django.core.exceptions import PermissionDenied

from accounts.models import User

Actor = User | None
"""None is the operator, at the command line."""

MODERATE = "accounts.change_player"
JUDGE_FLAGS = "accounts.change_flag"
ISSUE_LINKS = "accounts.add_link"
REVOKE_LINKS = "accounts.change_link"
LIFT_BANS = "accounts.change_failurecount"
DELETE_ACCOUNTS = "accounts.delete_user"


def may(actor: Actor, permission: str) -> bool:
    return actor is None or (actor.is_staff and actor.has_perm(permission))


def require(actor: Actor, permission: str, *, touches_staff: bool = False) -> None:
    if not may(actor, permission):
        raise PermissionDenied
    # Otherwise a link would be a way to more rights than its issuer has.
    if touches_staff and actor and not actor.is_superuser:
        raise PermissionDenied("Only an administrator can do that to a member of staff.")


def name_of(actor: Actor) -> str:
    return actor.get_username() if actor else "A command"
