from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import QuerySet

from accounts.models import Player
from editorial.models import AccessGrant, Difficulty, Edition, Pack, Revision
from game.models import Play
from game.rules.state import Status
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
    daily: str = ""
    """Which daily this is, if it is one: "five" or "six"."""
    theme: str = ""
    is_endless: bool = False
    is_shareable: bool = True
    is_replayable: bool = True


@dataclass(frozen=True)
class Claim:
    """What a new play is made of."""

    kind: Play.Kind
    revision: Revision
    edition: Edition | None = None
    grant: AccessGrant | None = None


class Puzzle(ABC):
    pack: Pack

    @abstractmethod
    def billing(self, play: Play | None) -> Billing: ...

    @abstractmethod
    def plays(self, player: Player) -> QuerySet[Play]:
        """The player's plays of this puzzle."""

    @abstractmethod
    def claim(self, player: Player) -> Claim:
        """Called as a play starts, in its transaction."""

    @abstractmethod
    def onward(self, player: Player | None) -> Link:
        """Where to go after the result."""

    def starting_mode(self, latest: Play | None) -> Mode:
        """Normal unless the tier is public, since the mode would give the tier away."""
        return Mode.NORMAL

    def starts_afresh(self, latest: Play, *, again: bool) -> bool:
        # Starting again mid-play would let a player learn the answer and return to the first.
        return again and latest.status != Status.PLAYING

    def latest_play(self, player: Player | None) -> Play | None:
        if player is None:
            return None
        return self.plays(player).select_related("revision").order_by("started_at", "pk").last()
