"""How far an estimate may be trusted. Apart from the calibration, so that pages need no NumPy."""

from enum import StrEnum

PLAYS_FOR_AN_ESTIMATE = 10
PLAYS_TO_BE_SETTLED = 30


class Standing(StrEnum):
    TOO_FEW_PLAYS = "too_few_plays"
    PROVISIONAL = "provisional"
    SETTLED = "settled"

    @classmethod
    def of(cls, plays: int) -> "Standing":
        if plays < PLAYS_FOR_AN_ESTIMATE:
            return cls.TOO_FEW_PLAYS
        return cls.PROVISIONAL if plays < PLAYS_TO_BE_SETTLED else cls.SETTLED

    @property
    def label(self) -> str:
        return self.replace("_", " ").capitalize()
