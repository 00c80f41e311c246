from django.db import models

from wordded.deduction.words import LENGTHS
from wordded.themes import Theme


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
    is_open = models.BooleanField(
        "switched on", default=True, help_text="Only an administrator can change this."
    )
    accepts_american = models.BooleanField("American spellings count", default=False)
    content_warning = models.CharField(
        max_length=300, blank=True, help_text="If there is one, a player must accept it first."
    )
    theme = models.CharField(
        max_length=20,
        choices=Theme,
        blank=True,
        help_text="For players who haven’t chosen a theme of their own.",
    )

    class Meta:
        ordering = ["kind", "pk"]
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


class PackWord(models.Model):
    """A word that one pack accepts, whatever the dictionary says of it."""

    pack = models.ForeignKey(Pack, models.CASCADE, related_name="words")
    word = models.CharField(max_length=max(LENGTHS))
    meaning = models.CharField(max_length=200)

    class Meta:
        ordering = ["word"]
        default_permissions = []
        constraints = [models.UniqueConstraint(fields=["pack", "word"], name="one_word_per_pack")]

    def __str__(self) -> str:
        return self.word
