from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts.addresses import client_address
from accounts.models import User
from accounts.sign_in.bans import attempt_begin, attempt_succeed


class GuardedBackend(ModelBackend):
    """The site's only backend, so no form anywhere can try a password without being counted."""

    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> User | None:
        if username is None or password is None:
            return None
        named = User.named(username)
        attempt = attempt_begin(address=client_address(request) if request else "", user=named)
        if attempt is None:
            return None
        user = super().authenticate(request, named.username if named else username, password)
        if user:
            attempt_succeed(attempt=attempt)
        return user

    def get_user(self, user_id: int) -> User | None:
        """With their player, which nearly every request goes on to need."""
        user = User.objects.select_related("player").filter(pk=user_id).first()
        return user if self.user_can_authenticate(user) else None
