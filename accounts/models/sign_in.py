from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models.people import User


class FailureCount(models.Model):
    """Failed sign-ins from one address, or at one account, since its last success."""

    network = models.CharField("address", max_length=50, unique=True, null=True, blank=True)
    user = models.OneToOneField(
        User, models.CASCADE, null=True, related_name="+", verbose_name="account"
    )
    failures = models.PositiveIntegerField(default=0)
    failed_at = models.DateTimeField("last failure", default=timezone.now)
    banned_until = models.DateTimeField(null=True)

    class Meta:
        verbose_name = "sign-in ban"
        default_permissions = ["view", "change"]
        constraints = [
            models.CheckConstraint(
                condition=Q(network__isnull=True) ^ Q(user__isnull=True),
                name="an_address_or_an_account",
            )
        ]

    def __str__(self) -> str:
        return self.network or str(self.user)

    @property
    def is_banned(self) -> bool:
        return self.banned_until is not None and self.banned_until > timezone.now()


class SignInAttempt(models.Model):
    """A name that matches no account is not kept: it is often a password in the wrong box."""

    class Outcome(models.TextChoices):
        SUCCEEDED = "succeeded"
        FAILED = "failed"
        ADDRESS_BANNED = "address_banned", "Refused: the address is banned"
        ACCOUNT_BANNED = "account_banned", "Refused: too many failures at this account"

    network = models.CharField("address", max_length=50)
    user = models.ForeignKey(
        User, models.CASCADE, null=True, related_name="sign_in_attempts", verbose_name="account"
    )
    outcome = models.CharField(max_length=20, choices=Outcome)
    made_at = models.DateTimeField("when", default=timezone.now, db_index=True)

    class Meta:
        verbose_name = "sign-in attempt"
        default_permissions = ["view"]

    def __str__(self) -> str:
        return f"Attempt from {self.network}"
