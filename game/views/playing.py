"""The play page, for any kind of puzzle, with or without JavaScript."""

from dataclasses import dataclass

from django.core.exceptions import BadRequest
from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django_htmx.http import reswap, retarget

from accounts.models import Player
from accounts.visitors import SiteRequest
from editorial.dictionary.suggestions import word_suggest
from game import services
from game.boards import Board
from game.clock import Clock, zone_settle
from game.forms import AGAIN, GUESS, SUGGEST, MoveForm
from game.models import Play
from game.puzzles.base import Puzzle
from game.rules.state import PlayState
from game.rules.wording import announcement
from wordded.deduction.words import fold
from wordded.links import site_origin
from wordded.refusals import Refused

PAGE = "game/play.html"


def play_page(request: SiteRequest, puzzle: Puzzle, *, clock: Clock | None = None) -> HttpResponse:
    screen, player = _Screen(request, puzzle, clock), request.visitor.player
    play = puzzle.latest_play(player) if player else None
    if request.method != "POST":
        request.visitor.remember()
        return screen.render(PAGE, screen.board(play))
    services.move_admit(request.visitor)
    form = MoveForm(request.POST)
    if not form.is_valid():
        raise BadRequest
    try:
        if form.move == SUGGEST:
            word = word_suggest(visitor=request.visitor, word=form.word)
            thanks = f"Thank you. The editors will see that you asked for {word.upper()}."
            return screen.say(thanks, form, screen.board(play))
        if form.move == AGAIN:
            play = services.play_start(player=_player(request), puzzle=puzzle, again=True)
            return redirect(puzzle.billing(play).url)
        if play:
            return screen.moved(form, screen.board(play, form.submit(puzzle, play)))
        player = _player(request)
        # Together, so that a refused first guess starts nothing and locks no date.
        with transaction.atomic():
            started = services.play_start(player=player, puzzle=puzzle)
            state = form.submit(puzzle, started)
        return screen.moved(form, screen.board(started, state))
    except Refused as refusal:
        # Another request may have started the play since this one looked.
        play = play or (puzzle.latest_play(player) if player else None)
        board = screen.board(play)
        if form.is_retry(board):
            return screen.moved(form, board)
        reply = screen.say(str(refusal), form, board, refusal=refusal)
        reply["X-Refused"] = refusal.code
        return reply


def _player(request: SiteRequest) -> Player:
    player = request.visitor.become_player()
    zone_settle(request)
    return player


@dataclass(frozen=True)
class _Screen:
    """Replies with the whole page, or with as little of it as HTMX needs."""

    request: SiteRequest
    puzzle: Puzzle
    clock: Clock | None

    def board(self, play: Play | None, state: PlayState | None = None) -> Board:
        if play is None:
            return Board.blank(self.puzzle)
        return Board.of(self.puzzle, play, state or play.replay(), origin=site_origin(self.request))

    def moved(self, form: MoveForm, board: Board) -> HttpResponse:
        if not self.request.htmx:
            # So that refreshing does not post again.
            return redirect(board.billing.url)
        is_guess = form.move == GUESS
        text = announcement(board.state) if board.state.moves else ""
        if is_guess and form.is_behind(board, by=1):
            return self.render(f"{PAGE}#turn", board, announcement=text, is_guess=True)
        return self.redraw(board, announcement=text, is_guess=is_guess)

    def say(
        self, text: str, form: MoveForm, board: Board, refusal: Refused | None = None
    ) -> HttpResponse:
        context = {"announcement": text, "refusal": refusal, "word": form.word}
        if refusal and refusal.code == "not_in_list":
            context["unknown_word"] = fold(form.word)
        if not self.request.htmx:
            return self.render(PAGE, board, **context)
        if form.is_behind(board, by=0):
            return reswap(self.render(f"{PAGE}#said", board, **context), "none")
        return self.redraw(board, **context)

    def redraw(self, board: Board, **context: object) -> HttpResponse:
        return retarget(self.render(f"{PAGE}#everything", board, **context), "#board")

    def render(self, template: str, board: Board, **context: object) -> HttpResponse:
        context |= {
            "board": board,
            "clock": self.clock,
            "default_theme": board.billing.theme,
            "onward": None if board.state.takes_guesses else self.puzzle.onward(),
            "oob": template != PAGE,
        }
        return render(self.request, template, context)
