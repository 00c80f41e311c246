from accounts.models.limits import RateCounter
from accounts.models.links import Link
from accounts.models.moderation import Flag, ModerationEntry
from accounts.models.people import Player, User
from accounts.models.sign_in import FailureCount, SignInAttempt

__all__ = [
    "FailureCount",
    "Flag",
    "Link",
    "ModerationEntry",
    "Player",
    "RateCounter",
    "SignInAttempt",
    "User",
]
