"""The admin's screens for accounts and moderation. They show and ask; the services decide."""

from accounts.admin import users

__all__ = ["users"]
