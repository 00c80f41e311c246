from uuid import UUID

from django.http import Http404

from accounts.models import Player
from game.models import Play
from game.puzzles.base import Puzzle
from game.puzzles.listed import ListedPuzzle


def owned_play(player: Player | None, key: str) -> Play:
    """Someone else's play is as missing as one that never was."""
    if player is None:
        raise Http404
    try:
        return player.plays.select_related("revision", "round__pack").get(key=UUID(key))
    except (ValueError, Play.DoesNotExist):
        raise Http404 from None


def puzzle_of(play: Play) -> Puzzle:
    return ListedPuzzle(play.round, play.revision)
