"""The admin's screens for accounts and moderation. They show and ask; the services decide."""

from accounts.admin import flags, links, players, sign_in, users

__all__ = ["flags", "links", "players", "sign_in", "users"]
