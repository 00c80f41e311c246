from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.visitors import SiteRequest
from editorial.models import Pack, Round
from game.puzzles.base import Link
from stats.evidence.build import running_build
from stats.evidence.release.gates import Gate, release_gates


class Work(NamedTuple):
    text: str
    model: str
    """Such as "stats.pilot". The link is to its admin list, for those who may view it."""
    query: str = ""


REPORTS = [Work("Record a test report", "stats.suiterun")]
WORK = {
    "engine": REPORTS,
    "browser": REPORTS,
    "reviews": [
        Work("Review the listed rounds", "editorial.round", "?queue=mine&pack__id__exact={bank}")
    ],
    "tiers": [Work("Review or write rounds", "editorial.round", "?pack__id__exact={bank}")],
    "editions": [Work("Fill the calendar", "editorial.edition")],
    "dictionary": [Work("Review the dictionary", "editorial.dictionaryversion")],
    "calibration": [Work("Run a pilot", "stats.pilot"), Work("See the calibration", "stats.fit")],
    "manual": [Work("Record a check", "stats.manualcheck")],
}


@require_safe
@never_cache
def status(request: SiteRequest) -> HttpResponse:
    gates, user = release_gates(), request.visitor.user
    staff = user if user and user.is_staff else None
    bank = _bank_to_review() if staff else None
    context = {
        "gates": [(gate, _links(gate, staff, bank) if staff else []) for gate in gates],
        "closed": sum(gate.is_closed for gate in gates),
        "build": running_build(),
    }
    return render(request, "stats/evidence/status.html", context)


def _bank_to_review() -> int | None:
    """The first bank with a listed round that nobody has reviewed."""
    unreviewed = Round.objects.listed().exclude(pk__in=Round.objects.reviewed())
    banks = Pack.objects.filter(kind=Pack.Kind.BANK).values_list("pk", flat=True)
    return banks.filter(pk__in=unreviewed.values("pack")).first() or banks.first()


def _links(gate: Gate, user: User, bank: int | None) -> list[Link]:
    if gate.is_closed:
        return []
    links = []
    for text, model, query in WORK[gate.slug]:
        app, name = model.split(".")
        if user.has_perm(f"{app}.view_{name}"):
            url = reverse(f"admin:{app}_{name}_changelist")
            links.append(Link(text, url + query.format(bank=bank)))
    return links
