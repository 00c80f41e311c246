from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import QuerySet

from accounts.models import Player
from editorial.models import Difficulty, Pack, Revision
from game.models import Play
from wordded.deduction.modes import Mode


class Link(NamedTuple):
    text: str
    url: str


@dataclass(frozen=True)
class Billing:
    """All that a player is told about a puzzle before its answer."""

    name: str
    title: str
    label: str
    url: str
    tier: Difficulty | None = None
    is_shareable: bool = True
    is_replayable: bool = True
    theme: str = ""


class Puzzle(ABC):
    def __init__(self, pack: Pack, revision: Revision) -> None:
        self.pack = pack
        self.offered = revision
        """What a new play gets."""
        self.revision = revision
        """What the player is looking at."""

    @abstractmethod
    def billing(self) -> Billing: ...

    @abstractmethod
    def plays(self, player: Player) -> QuerySet[Play]:
        """The player's plays of this puzzle."""

    @abstractmethod
    def claim(self, player: Player) -> dict[str, Any]:
        """Called as a play starts, in its transaction. Returns the columns that tie it here."""

    @abstractmethod
    def onward(self, player: Player | None) -> Link:
        """Where to go after the result."""

    @property
    def starting_mode(self) -> Mode:
        return self.offered.tier.starting_mode

    def resume(self, player: Player | None) -> Play | None:
        """The player's latest play, if any. The puzzle then shows the revision that it began on."""
        plays = self.plays(player).select_related("revision") if player else Play.objects.none()
        if play := plays.order_by("started_at", "pk").last():
            self.revision = play.revision
        return play
