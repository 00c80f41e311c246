from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from editorial.dictionary.live import live_version
from editorial.dictionary.shipped import NOTICE_FILE
from editorial.models import Difficulty
from editorial.provenance import calibrated_plays, review_progress
from game.boards import Row
from wordded.deduction.marks import Guess

# The shipped dictionary bars these from being answers.
EXAMPLE_ANSWER = "thyme"
EXAMPLE_GUESSES = ("emcee", "rhyme", EXAMPLE_ANSWER)


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    example = [
        Row(number, Guess.against(word=word, answer=EXAMPLE_ANSWER))
        for number, word in enumerate(EXAMPLE_GUESSES, start=1)
    ]
    calibrated = calibrated_plays()
    tiers = [(tier, calibrated.get(tier)) for tier in Difficulty]
    return render(request, "game/how_to_play.html", {"example": example, "tiers": tiers})


@require_safe
def credits(request: HttpRequest) -> HttpResponse:
    context = {
        "notice": NOTICE_FILE.read_text(encoding="utf-8"),
        "dictionary": live_version(),
        "review": review_progress(),
    }
    return render(request, "game/credits.html", context)
