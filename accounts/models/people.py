from datetime import date
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.db.models.functions import Lower
from django.db.models.lookups import Exact
from django.utils import timezone


class User(AbstractUser):
    """Someone who signs in: a member of staff, or a player who wants an account."""

    is_invited = models.BooleanField(
        "invited", default=False, help_text="Joined by invitation, so may use the assistant."
    )

    class Meta:
        verbose_name = "user"
        constraints = [
            models.UniqueConstraint(
                Lower("username"),
                name="usernames_differ_by_more_than_case",
                violation_error_message="That username is taken.",
            )
        ]

    @classmethod
    def named(cls, username: str) -> "User | None":
        """Ignores case, since phones add capitals."""
        return cls.objects.filter(Exact(Lower("username"), Lower(models.Value(username)))).first()

    @classmethod
    def administrators(cls) -> models.QuerySet["User"]:
        return cls.objects.filter(is_superuser=True, is_staff=True, is_active=True)


class Player(models.Model):
    """Whoever plays: known by a cookie at first, and by an account if they want one."""

    cookie_hash = models.CharField(max_length=64, unique=True, null=True, blank=True)
    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True, related_name="player")
    time_zone = models.CharField(max_length=64, blank=True, help_text="Empty until it is known.")
    zone_is_chosen = models.BooleanField(
        "time zone set by hand", default=False, help_text="Otherwise it follows their device."
    )
    zone_changed_at = models.DateTimeField("time zone changed", null=True, blank=True)
    display_name = models.CharField(max_length=20, blank=True)
    # Folded in Python, because SQLite knows the case of A to Z only.
    name_key = models.CharField(max_length=80, unique=True, null=True, blank=True, editable=False)
    is_unranked = models.BooleanField("opted out of the leaderboard", default=False)
    is_banned = models.BooleanField("banned", default=False)
    # A copy, so that pages can show the notice without a query.
    is_flagged = models.BooleanField("has an open flag", default=False, editable=False)
    preferences = models.JSONField(default=dict, blank=True)
    created_at = models.DateTimeField("first seen", default=timezone.now, editable=False)

    def __str__(self) -> str:
        return f"Player {self.pk}"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or settings.TIME_ZONE)

    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)
