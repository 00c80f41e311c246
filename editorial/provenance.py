"""What the site may truthfully say about how its rounds were checked."""

from dataclasses import dataclass

from django.db.models import Count, Q

from editorial.models import CalibratedTier, Difficulty, Round
from editorial.models.rounds import approved_by_a_person


@dataclass(frozen=True)
class ReviewProgress:
    listed: int
    reviewed: int

    @property
    def unreviewed(self) -> int:
        return self.listed - self.reviewed


def review_progress() -> ReviewProgress:
    return ReviewProgress(
        **Round.objects.listed().aggregate(
            listed=Count("pk"), reviewed=Count("pk", filter=Q(approved_by_a_person("live")))
        )
    )


def calibrated_plays() -> dict[Difficulty, int]:
    """The tiers whose labels are borne out, each with the number of plays behind it."""
    return {Difficulty(tier.difficulty): tier.plays for tier in CalibratedTier.objects.all()}
