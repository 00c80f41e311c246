import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone

from wordded.deduction.words import LENGTHS

LONGEST_SOURCE = 100


class Flags(models.Model):
    may_guess = models.BooleanField("may be guessed", default=True)
    may_answer = models.BooleanField("may be an answer", default=True)
    may_suggest = models.BooleanField("may be suggested", default=True)

    class Meta:
        abstract = True


class WordList(models.Model):
    """An imported base list. Never changed: an import makes another."""

    name = models.CharField(max_length=LONGEST_SOURCE)
    words = models.JSONField(help_text="Each word's [familiarity, american, plural, source].")

    def __str__(self) -> str:
        return self.name


class DictionaryVersion(models.Model):
    """A base list, and the whole set of decisions on top of it."""

    class State(models.TextChoices):
        PROPOSED = "proposed"
        LIVE = "live"
        EARLIER = "earlier"
        DISCARDED = "discarded"

    state = models.CharField(max_length=10, choices=State, default=State.PROPOSED)
    base = models.ForeignKey(WordList, models.PROTECT, related_name="+")
    previous = models.ForeignKey("self", models.PROTECT, null=True, related_name="+")
    origin = models.CharField(max_length=100, blank=True)
    shipped_checksum = models.CharField(max_length=64, blank=True)
    stamp = models.UUIDField(default=uuid.uuid4, help_text="Changes whenever the words do.")
    created_at = models.DateTimeField(default=timezone.now)
    approver_name = models.CharField("approved by", max_length=150, blank=True)
    approved_at = models.DateTimeField(null=True, blank=True)
    is_simulated = models.BooleanField(default=False)

    class Meta:
        ordering = ["-pk"]
        default_permissions = ["view", "change"]
        permissions = [("approve_dictionaryversion", "Can approve and restore the dictionary")]
        constraints = [
            models.UniqueConstraint(
                fields=["state"],
                condition=Q(state__in=["live", "proposed"]),
                name="one_live_and_one_proposed_dictionary",
            )
        ]

    def __str__(self) -> str:
        return f"Dictionary version {self.pk}"

    @property
    def is_approved(self) -> bool:
        return self.approved_at is not None and not self.is_simulated


class Decision(Flags):
    """What was decided about one word. It outranks whichever base list lies beneath."""

    version = models.ForeignKey(DictionaryVersion, models.CASCADE, related_name="decisions")
    word = models.CharField(max_length=max(LENGTHS))
    familiarity = models.PositiveSmallIntegerField(
        null=True, blank=True, help_text="Given when the decision adds the word."
    )
    reason = models.CharField(max_length=200, blank=True)
    author_name = models.CharField(max_length=150, blank=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = []
        constraints = [
            models.UniqueConstraint(fields=["version", "word"], name="one_decision_per_word")
        ]

    def __str__(self) -> str:
        return self.word


class Word(Flags):
    """The live version, worked out: a row for each word."""

    word = models.CharField(max_length=max(LENGTHS), primary_key=True)
    familiarity = models.PositiveSmallIntegerField(help_text="10 is very common; 80 is rare.")
    american = models.BooleanField("American or variant spelling", default=False)
    plural = models.BooleanField("plain plural", default=False)
    source = models.CharField(max_length=LONGEST_SOURCE)

    class Meta:
        default_permissions = ["view"]

    def __str__(self) -> str:
        return self.word


class Suggestion(models.Model):
    """One player's request for a word that the dictionary refused."""

    word = models.CharField(max_length=max(LENGTHS))
    player = models.ForeignKey("accounts.Player", models.CASCADE, related_name="suggestions")
    is_dismissed = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = []
        constraints = [
            models.UniqueConstraint(fields=["word", "player"], name="one_suggestion_per_player")
        ]

    def __str__(self) -> str:
        return self.word
