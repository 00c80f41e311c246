"""The play page, for any kind of puzzle, with or without JavaScript."""

from django.core.exceptions import BadRequest
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import reswap, retarget

from accounts.visitors import SiteRequest
from game import services
from game.boards import Board
from game.forms import AGAIN, GUESS, MoveForm
from game.models import Play
from game.puzzles.base import Puzzle
from game.rules.state import PlayState
from game.rules.wording import announcement
from wordded.links import site_origin
from wordded.refusals import Refused

PAGE = "game/play.html"


def play_page(request: SiteRequest, puzzle: Puzzle) -> HttpResponse:
    if request.method == "POST":
        return _move(request, puzzle)
    request.visitor.remember()
    play = puzzle.resume(request.visitor.player)
    board = _board(request, puzzle, play, play.replay()) if play else Board.blank(puzzle)
    return _render(request, PAGE, puzzle, board)


def _move(request: SiteRequest, puzzle: Puzzle) -> HttpResponse:
    services.move_admit(request.visitor)
    form = MoveForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    again = form.cleaned_data["move"] == AGAIN
    play = None if again else puzzle.resume(request.visitor.player)
    if play is None:
        player = request.visitor.become_player()
        play = services.play_start(player=player, puzzle=puzzle, again=again)
    if again:
        return redirect(puzzle.billing().url)
    try:
        state = form.submit(puzzle, play)
    except Refused as refusal:
        state = play.replay()
        if not form.is_retry(play, state):
            return _refused(request, puzzle, play, state, form, refusal)
    if not request.htmx:
        # So that refreshing does not post again.
        return redirect(puzzle.billing().url)
    board = _board(request, puzzle, play, state)
    is_guess = form.cleaned_data["move"] == GUESS
    context = {"announcement": announcement(state) if state.moves else "", "is_guess": is_guess}
    if is_guess and form.shows(play, moves=len(state.moves) - 1):
        return _render(request, f"{PAGE}#turn", puzzle, board, **context)
    return retarget(_render(request, f"{PAGE}#everything", puzzle, board, **context), "#board")


def _refused(
    request: SiteRequest,
    puzzle: Puzzle,
    play: Play,
    state: PlayState,
    form: MoveForm,
    refusal: Refused,
) -> HttpResponse:
    board = _board(request, puzzle, play, state)
    context = {"announcement": str(refusal), "refusal": refusal, "word": form.cleaned_data["word"]}
    if not request.htmx:
        return _render(request, PAGE, puzzle, board, **context)
    if form.shows(play, moves=len(state.moves)):
        reply = reswap(_render(request, f"{PAGE}#refusal", puzzle, board, **context), "none")
    else:
        reply = retarget(_render(request, f"{PAGE}#everything", puzzle, board, **context), "#board")
    reply["X-Refused"] = refusal.code
    return reply


def _board(request: SiteRequest, puzzle: Puzzle, play: Play, state: PlayState) -> Board:
    return Board.of(puzzle, play, state, origin=site_origin(request))


def _render(
    request: SiteRequest, template: str, puzzle: Puzzle, board: Board, **context: object
) -> HttpResponse:
    onward = None if board.state.takes_guesses else puzzle.onward(request.visitor.player)
    return render(
        request, template, {"board": board, "onward": onward, "oob": template != PAGE, **context}
    )
