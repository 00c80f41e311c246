from accounts.models.limits import RateCounter
from accounts.models.links import Link
from accounts.models.moderation import Flag
from accounts.models.people import Player, User

__all__ = ["Flag", "Link", "Player", "RateCounter", "User"]
