from datetime import date
from zoneinfo import ZoneInfo

from django.conf import settings
from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone


class User(AbstractUser):
    """Someone who signs in: a member of staff, or a player who wants an account."""

    is_invited = models.BooleanField(
        "invited", default=False, help_text="Joined by invitation, so may use the assistant."
    )


class Player(models.Model):
    """Whoever plays: known by a cookie at first, and by an account if they want one."""

    cookie_hash = models.CharField(max_length=64, unique=True, null=True, blank=True)
    user = models.OneToOneField(User, models.CASCADE, null=True, blank=True, related_name="player")
    time_zone = models.CharField(max_length=64, blank=True, help_text="Empty until it is known.")
    display_name = models.CharField(max_length=20, blank=True)
    is_unranked = models.BooleanField("opted out of the leaderboard", default=False)
    is_banned = models.BooleanField("banned", default=False)
    preferences = models.JSONField(default=dict, blank=True)
    created_at = models.DateTimeField(default=timezone.now, editable=False)

    def __str__(self) -> str:
        return f"Player {self.pk}"

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone or settings.TIME_ZONE)

    def today(self) -> date:
        return timezone.localdate(timezone=self.zone)
