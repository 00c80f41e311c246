"""The demo's staff, and the editorial work that they are supposed to have done."""

import secrets
from datetime import timedelta
from random import Random

from django.contrib.auth.models import Group

from accounts.models import User
from editorial.days import desk_today
from editorial.dictionary.live import live_version
from editorial.dictionary.versions import version_approve, word_decide
from editorial.groups import GROUPS
from editorial.models import Edition, Pack, Review, Round
from editorial.rounds.reviewing import review_decide
from editorial.rounds.text import RoundText
from editorial.rounds.writing import comment_add, round_create, round_submit
from stats.evidence.models import ManualCheck
from stats.evidence.release.checks import check_record

ADMINISTRATOR = "Administrator"
ROLES = (ADMINISTRATOR, *GROUPS, "Player")
DAYS_PAST, DAYS_TO_COME = 20, 10
NOTE = "Simulated for the demo: no person has reviewed this."
DRAFTS = (
    RoundText("vixen", "A female fox.", "standard"),
    RoundText("whelp", "A cub or pup; to give birth to one.", "master"),
    RoundText("quash", "To overturn a verdict, or put an end to a rumour.", "master"),
)


def logins_reset() -> dict[str, tuple[str, str]]:
    """A username and a new password for each role. The player is one of the simulated ones."""
    logins = {}
    for role in ROLES:
        user, password = member(role), secrets.token_urlsafe(12)
        user.set_password(password)
        user.save(update_fields=["password"])
        logins[role] = user.username, password
    return logins


def member(role: str) -> User:
    if role == "Player":
        return User.objects.get_or_create(username="simulated-1")[0]
    powers = {"is_staff": True, "is_superuser": role == ADMINISTRATOR}
    user, _ = User.objects.get_or_create(username=f"demo-{role.lower()}", defaults=powers)
    user.groups.add(*Group.objects.filter(name=role))
    return user


def reviewer() -> User:
    """Has no login, so that whoever tries the demo finds every answer still unseen."""
    user, _ = User.objects.get_or_create(username="simulated-editor", is_staff=True)
    user.groups.add(Group.objects.get(name="Editor"))
    return user


def desk_work(chance: Random) -> list[Round]:
    """Returns the drafts that the author wrote."""
    editor, author = reviewer(), member("Author")
    listed = list(Round.objects.listed().select_related("latest"))
    for round in chance.sample(listed, len(listed) // 3):
        _approve(round, editor)
    if dictionary := live_version():
        version_approve(actor=editor, version=dictionary, stamp=dictionary.stamp, note=NOTE)
    word_decide(actor=author, word="vlogs", familiarity=60, reason="A simulated proposal.")

    bank = Pack.objects.get(slug="bank")
    drafts = [round_create(actor=author, pack=bank, text=text) for text in DRAFTS]
    for draft in drafts[:2]:
        round_submit(actor=author, round=draft)
    comment_add(actor=author, round=drafts[0], note="Simulated comment: is one sense enough?")
    review_decide(
        actor=editor,
        revision=drafts[1].text,
        verdict=Review.Verdict.CHANGES_REQUESTED,
        note="Simulated request: give the noun alone.",
    )
    for kind, result in zip(ManualCheck.Kind, ManualCheck.Result, strict=True):
        equipment = f"Simulated {kind.label.lower().removeprefix('real ')}"
        check = ManualCheck(kind=kind, checker="Nobody", equipment=equipment, result=result)
        check_record(actor=editor, check=check)
    return drafts


def editions_schedule(chance: Random) -> list[Edition]:
    """Returns those up to today. They are stored directly, as no service schedules the past."""
    editor, today, editions = reviewer(), desk_today(), []
    days = [today + timedelta(days=ahead) for ahead in range(-DAYS_PAST, DAYS_TO_COME + 1)]
    for pack in Pack.objects.filter(kind=Pack.Kind.DAILY):
        rounds = chance.sample(list(pack.rounds.select_related("latest")), len(days))
        for number, (day, round) in enumerate(zip(days, rounds, strict=True), start=1):
            _approve(round, editor)
            editions.append(
                pack.editions.create(
                    date=day, revision=round.text, number=number, is_locked=day <= today
                )
            )
    return [edition for edition in editions if edition.is_locked]


def _approve(round: Round, editor: User) -> None:
    review_decide(actor=editor, revision=round.text, verdict=Review.Verdict.APPROVED, note=NOTE)
