from uuid import UUID

from django.http import Http404

from accounts.models import Player
from game.models import Play
from game.puzzles.base import Puzzle
from game.puzzles.daily import DailyPuzzle
from game.puzzles.endless import EndlessPuzzle
from game.puzzles.granted import GrantedPuzzle
from game.puzzles.listed import ListedPuzzle


def owned_play(player: Player | None, key: str) -> Play:
    """Someone else's play is as missing as one that never was, and so is a closed pack's."""
    if player is None:
        raise Http404
    try:
        return player.plays.with_puzzles().get(key=UUID(key), round__pack__is_open=True)
    except (ValueError, Play.DoesNotExist):
        raise Http404 from None


def puzzle_of(play: Play) -> Puzzle:
    if play.edition:
        return DailyPuzzle(play.edition, today=play.player.today())
    if play.grant:
        return GrantedPuzzle(play.grant)
    if play.kind == Play.Kind.ENDLESS:
        return EndlessPuzzle(play.round.pack)
    return ListedPuzzle(play.round, play.revision)
