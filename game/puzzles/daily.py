from datetime import date

from django.http import Http404
from django.urls import reverse

from accounts.models import Player
from editorial.days import day_name
from editorial.editions.stand_ins import edition_for
from editorial.models import Edition, Pack
from game.models import Play
from game.puzzles.base import Billing, Claim, Link, Puzzle, latest_among, plays_of_round
from wordded.caching import briefly_cached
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
        editions = Edition.objects.select_related("pack", "revision__round")
        # Not until it is locked, since an editor can change it before then.
        edition = briefly_cached(
            ("edition", name, day),
            lambda: editions.filter(pack__length=DAILIES[name], date=day).first(),
            keep=lambda edition: edition and edition.is_locked,
        )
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

    def latest_play(self, player: Player) -> Play | None:
        edition = self.edition
        plays = plays_of_round(player, edition.revision.round_id)
        play = latest_among(
            (p for p in plays if p.edition_id == edition.pk), player, edition.revision
        )
        if play:
            play.edition = edition
        return play

    def claim(self, player: Player, latest: Play | None) -> Claim:
        edition = self.edition
        if not edition.is_locked:
            unchanged = Edition.objects.filter(pk=edition.pk, revision=edition.revision_id)
            if not unchanged.update(is_locked=True):
                raise Refused("The editors have just changed this word. Try again.", code="stale")
        is_on_time = edition.date == self.today and latest is None
        kind = Play.Kind.DAILY if is_on_time else Play.Kind.ARCHIVE
        return Claim(kind, edition.revision.round, edition.revision, edition)

    def onward(self) -> Link:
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
