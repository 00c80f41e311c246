from typing import Any, NoReturn

from django.db import models

from editorial.models.records import SignedRecord
from editorial.models.rounds import Round


class AuditQuerySet(models.QuerySet["AuditEntry"]):
    def update(self, **kwargs: Any) -> NoReturn:
        raise TypeError("The log can only be added to.")

    def delete(self) -> NoReturn:
        raise TypeError("The log can only be added to.")


class AuditEntry(SignedRecord):
    """Who did what, when and why. The summary never holds an answer; the reason might."""

    class Topic(models.TextChoices):
        ROUNDS = "rounds"
        DICTIONARY = "dictionary"
        EDITIONS = "editions"
        PLAYERS = "players"
        SITE = "site"

    topic = models.CharField(max_length=10, choices=Topic)
    summary = models.CharField("what", max_length=300)
    reason = models.TextField("why", blank=True)
    round = models.ForeignKey(Round, models.PROTECT, null=True, blank=True, related_name="log")

    objects = AuditQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]
        verbose_name = "log entry"
        verbose_name_plural = "log"
        default_permissions = ["view"]

    def __str__(self) -> str:
        return self.summary
