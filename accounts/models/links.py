from django.db import models
from django.utils import timezone

from accounts.models.people import User


class LinkQuerySet(models.QuerySet["Link"]):
    def usable(self) -> "LinkQuerySet":
        return self.filter(used_at=None, expires_at__gt=timezone.now())

    def invitations(self, username: str) -> "LinkQuerySet":
        return self.filter(purpose=Link.Purpose.INVITATION, username__iexact=username)

    def expire(self) -> None:
        self.usable().update(expires_at=timezone.now())


class Link(models.Model):
    """A secret address that works once. Only its hash is kept, so it is shown once too."""

    class Purpose(models.TextChoices):
        FIRST_ADMINISTRATOR = "first_administrator", "First administrator"
        INVITATION = "invitation"
        RESET = "reset", "Password reset"

    purpose = models.CharField(max_length=20, choices=Purpose)
    token_hash = models.CharField(max_length=64, unique=True, editable=False)
    username = models.CharField(max_length=150, blank=True)
    user = models.ForeignKey(
        User, models.CASCADE, null=True, blank=True, related_name="links", verbose_name="account"
    )
    group = models.ForeignKey(
        "auth.Group", models.CASCADE, null=True, blank=True, related_name="+", verbose_name="role"
    )
    issuer_name = models.CharField("issued by", max_length=150, blank=True)
    created_at = models.DateTimeField("issued", default=timezone.now)
    expires_at = models.DateTimeField("expires")
    used_at = models.DateTimeField("used", null=True, blank=True)

    objects = LinkQuerySet.as_manager()

    class Meta:
        verbose_name = "invitation or reset link"
        verbose_name_plural = "invitations and reset links"
        default_permissions = ["view", "add", "change"]

    def __str__(self) -> str:
        return f"{self.get_purpose_display()} for {self.username or 'whoever opens it'}"
