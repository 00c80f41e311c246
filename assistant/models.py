import uuid

from django.db import models
from django.utils import timezone

from game.models import Play

LONGEST_SOURCE = 200


class StoredAnalysis(models.Model):
    """A cache that every worker shares. Any row can be deleted, and is worked out again."""

    play = models.OneToOneField(Play, models.CASCADE, primary_key=True, related_name="+")
    fingerprint = models.CharField(max_length=64, help_text="Of all that it was worked out from.")
    findings = models.JSONField()

    class Meta:
        default_permissions = []

    def __str__(self) -> str:
        return f"Analysis of play {self.pk}"


class OperatorList(models.Model):
    """Replaced whole by each import, so that a failed one leaves it as it was."""

    class Kind(models.TextChoices):
        PAST_ANSWERS = "past_answers", "Past answers"
        OWN_WORDS = "own_words", "The assistant’s own words"

    kind = models.CharField("list", max_length=20, choices=Kind, unique=True)
    words = models.TextField(help_text="In order, with a space between each.")
    word_count = models.PositiveIntegerField("words")
    source = models.CharField(max_length=LONGEST_SOURCE)
    stamp = models.UUIDField(default=uuid.uuid4, help_text="Changes whenever the words do.")
    loaded_at = models.DateTimeField("last loaded", default=timezone.now)

    class Meta:
        verbose_name = "assistant’s list"
        default_permissions = []

    def __str__(self) -> str:
        return self.get_kind_display()
