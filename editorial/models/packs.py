from django.db import models

from wordded.deduction.words import LENGTHS


class Pack(models.Model):
    """A set of rounds with a word length and a way to be played."""

    class Kind(models.TextChoices):
        BANK = "bank", "Listed bank"
        DAILY = "daily"
        ENDLESS = "endless"

    slug = models.SlugField(unique=True)
    name = models.CharField(max_length=60)
    kind = models.CharField(max_length=10, choices=Kind, default=Kind.ENDLESS)
    length = models.PositiveSmallIntegerField(
        "word length", choices=[(length, f"{length} letters") for length in LENGTHS]
    )

    class Meta:
        ordering = ["kind", "length", "pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["kind", "length"],
                condition=~models.Q(kind="endless"),
                name="one_bank_and_one_daily_per_length",
            )
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_daily(self) -> bool:
        return self.kind == self.Kind.DAILY

    @property
    def is_endless(self) -> bool:
        return self.kind == self.Kind.ENDLESS
