from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models.people import Player


class Flag(models.Model):
    """Something about a player that looks unfair. Staff judge it; it changes nothing itself."""

    class Kind(models.TextChoices):
        ZONE_HOPPING = "zone_hopping", "Time zone changed twice in half an hour"
        WRONG_CLOCK = "wrong_clock", "Device clock more than 26 hours out"
        DISTANT_ZONE = "distant_zone", "Time zone far from the address’s"
        LUCKY_WINS = "lucky_wins", "A run of wins too lucky to be chance"

    class Status(models.TextChoices):
        OPEN = "open"
        DISMISSED = "dismissed"
        UPHELD = "upheld"

    player = models.ForeignKey(Player, models.CASCADE, related_name="flags")
    kind = models.CharField(max_length=20, choices=Kind)
    evidence = models.TextField(help_text="A line for each time that it was seen.")
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN)
    raised_at = models.DateTimeField("raised", default=timezone.now)
    judged_at = models.DateTimeField("judged", null=True, blank=True)

    class Meta:
        default_permissions = ["view", "change"]
        constraints = [
            models.UniqueConstraint(
                fields=["player", "kind"], condition=Q(status="open"), name="one_open_flag_a_kind"
            )
        ]

    def __str__(self) -> str:
        return self.get_kind_display()


class ModerationEntry(models.Model):
    """Who did what to whom, when and why. It outlives both accounts."""

    class Action(models.TextChoices):
        BAN = "ban", "Banned"
        UNBAN = "unban", "Unbanned"
        NAME_RESET = "name_reset", "Name reset"
        FLAG_DISMISSED = "flag_dismissed", "Flag dismissed"
        FLAG_UPHELD = "flag_upheld", "Flag upheld"
        BAN_LIFTED = "ban_lifted", "Sign-in ban lifted"

    action = models.CharField(max_length=20, choices=Action)
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="moderation")
    detail = models.CharField(max_length=150, blank=True)
    reason = models.TextField("why")
    moderator_name = models.CharField("by", max_length=150)
    created_at = models.DateTimeField("when", default=timezone.now)

    class Meta:
        ordering = ["-pk"]
        verbose_name = "moderation entry"
        verbose_name_plural = "moderation log"
        default_permissions = ["view"]

    def __str__(self) -> str:
        action = self.get_action_display()
        return f"{action} ({self.detail})" if self.detail else action
