from datetime import date

from django.db.models import QuerySet
from django.http import Http404
from django.urls import reverse

from accounts.models import Player
from editorial.days import day_name
from editorial.editions.stand_ins import edition_for
from editorial.models import Edition, Pack
from game.models import Play
from game.puzzles.base import Billing, Claim, Link, Puzzle
from wordded.deduction.phrases import number_word
from wordded.deduction.words import LENGTHS
from wordded.refusals import Refused

DAILIES = {number_word(length): length for length in LENGTHS}
STAND_IN_LABEL = "Daily practice word, not yet reviewed"


def daily_name(pack: Pack) -> str:
    return number_word(pack.length)


def daily_url(pack: Pack, day: date | None = None) -> str:
    """Without a date, the address of whichever edition is today's."""
    if day:
        return reverse("edition", args=[daily_name(pack), day])
    is_first = pack.length == LENGTHS[0]
    return reverse("daily") if is_first else reverse("daily", args=[daily_name(pack)])


def edition_title(edition: Edition) -> str:
    name = f"Daily {daily_name(edition.pack)}"
    if edition.number is None:
        return f"{name}, {edition.date.day} {edition.date:%b %Y}"
    return f"{name} No. {edition.number}"


class DailyPuzzle(Puzzle):
    """An edition, reached by its date. The pools are public, so its round is never named."""

    def __init__(self, edition: Edition, *, today: date) -> None:
        self.pack = edition.pack
        self.edition = edition
        self.today = today

    @classmethod
    def find(cls, name: str, day: date, *, today: date, player: Player | None) -> "DailyPuzzle":
        editions = Edition.objects.select_related("pack", "revision")
        edition = editions.filter(pack__length=DAILIES[name], date=day).first()
        if edition is None and day <= today:
            pack = Pack.objects.filter(kind=Pack.Kind.DAILY, length=DAILIES[name]).first()
            edition = edition_for(pack, day) if pack else None
        if edition is None:
            raise Http404
        is_open = day <= today and not edition.is_withdrawn
        # Whoever has begun may finish, though the edition is withdrawn or they have flown west.
        if not (is_open or (player and player.plays.filter(edition=edition).exists())):
            raise Http404
        return cls(edition, today=today)

    def billing(self, play: Play | None) -> Billing:
        edition = self.edition
        return Billing(
            name=f"daily-{daily_name(self.pack)}-{edition.date}",
            title=edition_title(edition),
            label=self._label(play),
            url=daily_url(self.pack, edition.date),
            daily=daily_name(self.pack),
            is_replayable=not edition.is_withdrawn,
        )

    def plays(self, player: Player) -> QuerySet[Play]:
        return player.plays.filter(round=self.edition.revision.round_id, edition=self.edition)

    def claim(self, player: Player) -> Claim:
        edition = self.edition
        unchanged = Edition.objects.filter(pk=edition.pk, revision=edition.revision_id)
        if not edition.is_locked and not unchanged.update(is_locked=True):
            raise Refused("The editors have just changed this edition. Try again.", code="stale")
        is_on_time = edition.date == self.today and not self.plays(player).exists()
        return Claim(
            Play.Kind.DAILY if is_on_time else Play.Kind.ARCHIVE, edition.revision, edition
        )

    def onward(self, player: Player | None) -> Link:
        if self.edition.date < self.today:
            return Link("Play today’s word", daily_url(self.pack))
        return Link("More to play", reverse("home"))

    def _label(self, play: Play | None) -> str:
        if self.edition.is_withdrawn:
            return "Withdrawn: it counts for nobody"
        if self.edition.is_stand_in:
            return STAND_IN_LABEL
        is_archive = play.kind == Play.Kind.ARCHIVE if play else self.edition.date != self.today
        return day_name(self.edition.date) + (" · Archive" if is_archive else "")
