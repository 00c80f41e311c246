import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone

from accounts.models import Player
from editorial.models.rounds import Revision, Round


class AccessGrant(models.Model):
    """Lets one player play one revision that the public can't reach."""

    class Purpose(models.TextChoices):
        TEST_SOLVE = "test_solve", "Test-solve"
        PILOT = "pilot"

    key = models.UUIDField(default=uuid.uuid4, unique=True, editable=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="grants")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    purpose = models.CharField(max_length=10, choices=Purpose)
    return_url = models.CharField(max_length=200, help_text="Where the player goes afterwards.")
    expires_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"{self.get_purpose_display()} for {self.player}"

    @property
    def has_expired(self) -> bool:
        return self.expires_at is not None and self.expires_at <= timezone.now()


class Sighting(models.Model):
    """A member of staff has seen a round's answer, so their plays of it prove nothing."""

    class Route(models.TextChoices):
        WROTE = "wrote", "Wrote it"
        OPENED = "opened", "Opened it"
        LIST = "list", "A list"
        LOOKUP = "lookup", "Word lookup"
        EXPORT = "export", "An export"
        IMPORT = "import", "An import"
        REFUSAL = "refusal", "A refusal that named it"
        LOG = "log", "The log"
        TEST_SOLVE = "test_solve", "A test-solve"
        STATISTICS = "statistics"

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="sightings")
    round = models.ForeignKey(Round, models.CASCADE, related_name="sightings")
    route = models.CharField(max_length=10, choices=Route)
    seen_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["user", "round"], name="one_sighting_per_round")
        ]

    def __str__(self) -> str:
        return f"{self.user} has seen {self.round}"
