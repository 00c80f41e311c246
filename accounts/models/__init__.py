from accounts.models.limits import RateCounter
from accounts.models.people import Player, User

__all__ = ["Player", "RateCounter", "User"]
