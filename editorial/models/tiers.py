from django.db import models

from wordded.deduction.modes import Mode


class Difficulty(models.TextChoices):
    GENTLE = "gentle"
    STANDARD = "standard"
    EXPERT = "expert"
    MASTER = "master"

    @property
    def starting_mode(self) -> Mode:
        return Mode.HARD if self in (Difficulty.EXPERT, Difficulty.MASTER) else Mode.NORMAL

    @property
    def audience(self) -> str:
        return _AUDIENCES[self]


_AUDIENCES = {
    Difficulty.GENTLE: "For newcomers and a quiet minute: very familiar words, and help to hand.",
    Difficulty.STANDARD: "For regular players: everyday words, some with repeated letters.",
    Difficulty.EXPERT: "For careful players: everyday words from crowded families, in hard mode.",
    Difficulty.MASTER: "For strong tile-game and crossword players: rarer words with odd "
    "patterns, in hard mode.",
}


class CalibratedTier(models.Model):
    """Exists only while real plays bear a tier's label out. Calibration writes it."""

    difficulty = models.CharField(max_length=10, choices=Difficulty, unique=True)
    plays = models.PositiveIntegerField()

    def __str__(self) -> str:
        return self.get_difficulty_display()
