from django.db.models import QuerySet
from django.http import Http404
from django.urls import reverse

from accounts.models import Player
from editorial.models import Revision, Round
from editorial.rounds.text import SLUG
from game.bank import bank_entries, next_entry
from game.models import Play
from game.puzzles.base import Billing, Claim, Link, Puzzle
from wordded.deduction.modes import Mode


class ListedPuzzle(Puzzle):
    """A round in the bank, reached by its slug."""

    def __init__(self, round: Round, revision: Revision) -> None:
        self.pack = round.pack
        self.round = round
        self.revision = revision

    @classmethod
    def find(cls, slug: str, player: Player | None) -> "ListedPuzzle":
        rounds = Round.objects.banked().select_related("pack", "live")
        round = rounds.filter(slug=slug).first() if SLUG.fullmatch(slug) else None
        if round and round.live:
            return cls(round, round.live)
        # A round that has been taken down stays open to those who had begun it.
        if round and player and (play := _plays(round, player).last()):
            return cls(round, play.revision)
        raise Http404

    def billing(self, play: Play | None) -> Billing:
        revision = play.revision if play else self.revision
        return Billing(
            name=self.round.slug,
            title=revision.title,
            label=self.round.get_label_display(),
            url=reverse("round", args=[self.round.slug]),
            tier=revision.tier,
            is_replayable=self.round.live_id is not None,
        )

    def plays(self, player: Player) -> QuerySet[Play]:
        return _plays(self.round, player)

    def claim(self, player: Player) -> Claim:
        return Claim(Play.Kind.LISTED, self.revision)

    def starting_mode(self, latest: Play | None) -> Mode:
        return self.revision.tier.starting_mode

    def onward(self, player: Player | None) -> Link:
        entry = next_entry(bank_entries(player), after=self.round.slug)
        return Link("Next round", entry.url) if entry else Link("All rounds", reverse("home"))


def _plays(round: Round, player: Player) -> QuerySet[Play]:
    return player.plays.filter(round=round, kind=Play.Kind.LISTED)
