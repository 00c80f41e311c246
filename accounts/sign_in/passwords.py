from django.db import transaction

from accounts.limits import HOUR, limit
from accounts.models import Link, User
from accounts.registration import password_set
from wordded.refusals import Refused


def password_change(*, user: User, current: str, password: str) -> None:
    """Signs out the account's other devices. A provider's account has no current password."""
    limit({f"password:user:{user.pk}": 10}, seconds=HOUR)
    if user.has_usable_password() and not user.check_password(current):
        raise Refused("That is not your current password.", code="current")
    password_set(user, password)
    with transaction.atomic():
        user.save(update_fields=["password"])
        Link.objects.filter(user=user).expire()
