"""Single-use links: for the first administrator, invitations and password resets."""

import hashlib
import secrets
from datetime import timedelta
from typing import Any

from django.db import transaction
from django.urls import reverse
from django.utils import timezone

from accounts.models import Link, User
from wordded.refusals import Refused

Purpose = Link.Purpose
SPENT = "This link has been used, or has expired. Ask for another."


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


def _issue(purpose: Link.Purpose, *, days: int, **fields: Any) -> str:
    token = secrets.token_urlsafe(32)
    expires_at = timezone.now() + timedelta(days=days)
    Link.objects.create(purpose=purpose, token_hash=_hashed(token), expires_at=expires_at, **fields)
    return reverse("account-link", args=[token])


def _has_administrator() -> bool:
    return User.objects.filter(is_superuser=True, is_staff=True, is_active=True).exists()


def first_administrator_link_create() -> str | None:
    """The link's path, unless the site has an administrator."""
    return None if _has_administrator() else _issue(Purpose.FIRST_ADMINISTRATOR, days=1)


def link_find(token: str) -> Link | None:
    link = Link.objects.usable().filter(token_hash=_hashed(token)).first()
    if link and link.purpose == Purpose.FIRST_ADMINISTRATOR and _has_administrator():
        return None
    return link


@transaction.atomic
def link_redeem(*, link: Link, username: str, password: str) -> User:
    # Each start of the server prints a link. Locking them all lets only one make an administrator.
    rivals = Link.objects.usable().filter(purpose=link.purpose)
    if link not in rivals.select_for_update().order_by("pk"):
        raise Refused(SPENT, code="spent")
    rivals.update(used_at=timezone.now())
    return User.objects.create_superuser(username, password=password)
