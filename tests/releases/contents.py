"""A small site with something of everything, and the facts that an upgrade must keep."""

from datetime import timedelta

from accounts.models import Player, User
from editorial.days import desk_today
from editorial.models import Edition, Review, SiteSettings
from editorial.rounds.reviewing import review_decide
from editorial.rounds.shipped import shipped_packs_load
from game import services
from game.models import Play
from game.puzzles.daily import DailyPuzzle
from game.puzzles.endless import EndlessPuzzle
from game.puzzles.granted import GrantedPuzzle
from game.puzzles.listed import ListedPuzzle
from tests import factories
from wordded.caching import forget_all
from wordded.deduction.knowledge import HintKind
from wordded.deduction.modes import Mode

PASSWORD = "a simulated player’s password"


def site_fill():
    SiteSettings.objects.update_or_create(pk=1, defaults={"is_simulated": True})
    forget_all()
    factories.make_dictionary()
    shipped_packs_load()
    editor = factories.make_staff("simulated-editor", "Editor")
    user = User.objects.create_user("simulated-player", password=PASSWORD)
    member = Player.objects.create(user=user, display_name="Zoë", preferences={"sound": True})
    guest = Player.objects.create(cookie_hash="0" * 64)

    factories.approve(factories.make_round("crane", slug="standard-1"), editor)
    for answer, verdict in (("piano", "changes_requested"), ("lemon", "rejected")):
        revision = factories.make_round(answer).text
        review_decide(actor=editor, revision=revision, verdict=Review.Verdict(verdict), note="No.")
    _play_every_move(_start(guest, ListedPuzzle.find("standard-1", guest)))

    today = desk_today()
    for number, (answer, days_ago) in enumerate((("ocean", 1), ("chair", 0)), start=1):
        edition = factories.make_edition(answer, today - timedelta(days_ago), number=number)
        _start(member, DailyPuzzle(edition, today=today), "slate", answer)

    pack = factories.make_round("vodka", pack="after-dark").pack
    services.warning_accept(player=guest, pack=pack)
    _start(guest, EndlessPuzzle.enter(pack, guest), "slate")

    for purpose, answer in (("pilot", "dream"), ("test_solve", "plant")):
        revision = factories.make_round(answer, live=False).text
        grant = member.grants.create(revision=revision, purpose=purpose, return_url="/")
        _start(member, GrantedPuzzle(grant), answer)


def _start(player, puzzle, *words):
    play = services.play_start(player=player, puzzle=puzzle)
    for word in words:
        services.guess_submit(play=play, pack=puzzle.pack, word=word)
    return play


def _play_every_move(play):
    for mode in (Mode.HARD, Mode.NORMAL):
        services.mode_change(play=play, mode=mode)
    for word in factories.MISSES:
        services.guess_submit(play=play, pack=play.round.pack, word=word)
    services.extra_rows_take(play=play)
    for kind in HintKind:
        services.hint_take(play=play, kind=kind)
    services.answer_reveal(play=play)


def site_facts():
    """When a field is renamed, keep its old name here, so that old releases still compare."""
    reviews = ("revision__answer", "verdict", "note", "author_name", "is_simulated")
    editions = ("pack__slug", "date", "number", "revision__answer", "is_locked")
    return {
        "plays": [_play_facts(play) for play in Play.objects.order_by("pk")],
        "reviews": list(Review.objects.order_by("pk").values(*reviews)),
        "editions": list(Edition.objects.order_by("pk").values(*editions)),
        "who_the_password_fits": [
            user.username for user in User.objects.all() if user.check_password(PASSWORD)
        ],
    }


def _play_facts(play):
    columns = Play.state_columns(play.replay())
    assert columns == {name: getattr(play, name) for name in columns}
    names = ("key", "kind", "player_id", "edition_id", "is_counted", "started_at", "finished_at")
    return {
        **{name: getattr(play, name) for name in (*names, "status", "afterwards", "assisted")},
        "answer": play.revision.answer,
        "moves": list(play.moves.order_by("number").values("kind", "value", "place", "made_at")),
    }
