from typing import Self

from django.db import models

from editorial.models.records import SignedRecord


class ReviewQuerySet(models.QuerySet["Review"]):
    def real_approvals(self) -> Self:
        return self.filter(verdict=Review.Verdict.APPROVED, is_simulated=False)


class Review(SignedRecord):
    """A named person's decision on one revision."""

    class Verdict(models.TextChoices):
        APPROVED = "approved"
        CHANGES_REQUESTED = "changes_requested", "Changes requested"
        REJECTED = "rejected"

    revision = models.ForeignKey("editorial.Revision", models.PROTECT, related_name="reviews")
    verdict = models.CharField(max_length=20, choices=Verdict)
    note = models.TextField(blank=True)
    is_simulated = models.BooleanField(default=False)

    objects = ReviewQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(condition=~models.Q(author_name=""), name="review_is_signed")
        ]

    def __str__(self) -> str:
        return f"{self.get_verdict_display()} by {self.author_name}"


class Comment(SignedRecord):
    revision = models.ForeignKey("editorial.Revision", models.PROTECT, related_name="comments")
    note = models.TextField()

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Comment by {self.author_name}"
