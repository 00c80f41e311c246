from django import forms

from game import services
from game.boards import Board
from game.models import Play
from game.puzzles.base import Puzzle
from game.rules.state import PlayState
from wordded.deduction.knowledge import HintKind
from wordded.deduction.modes import Mode
from wordded.deduction.words import fold
from wordded.refusals import Refused

GUESS = "guess"
AGAIN = "again"
SUGGEST = "suggest"
MOVES = [GUESS, AGAIN, f"{SUGGEST}:[a-z]+", "extra-rows", "reveal", *HintKind, *Mode]


class TypedText(forms.CharField):
    """Passes on whatever was typed, NULs too, so that the rules can say what is wrong with it."""

    def run_validators(self, value: object) -> None:
        pass


class MoveForm(forms.Form):
    """A guess, or the button that was pressed. The suggestion button's value holds its word."""

    pressed = forms.RegexField(rf"^({'|'.join(MOVES)})\Z", required=False)
    typed = TypedText(required=False, strip=False)
    position = forms.RegexField(r"^[0-9a-f-]{36}:[0-9]{1,3}\Z", required=False)

    def add_prefix(self, field_name: str) -> str:
        return {"pressed": "move", "typed": "word"}.get(field_name, field_name)

    @property
    def move(self) -> str:
        return str(self.cleaned_data["pressed"]).partition(":")[0] or GUESS

    @property
    def word(self) -> str:
        return str(self.cleaned_data["pressed"].partition(":")[2] or self.cleaned_data["typed"])

    def moves_seen(self, key: str) -> int:
        """How many of this play's moves the page was showing."""
        shown, _, count = self.cleaned_data["position"].partition(":")
        return int(count) if count and shown == key else 0

    def is_of(self, key: str) -> bool:
        """A page with no moves on it fits any play."""
        return self.cleaned_data["position"].partition(":")[0] in ("", key)

    def is_behind(self, board: Board, *, by: int) -> bool:
        """Whether the page shows this very play, short of just this many moves."""
        return self.is_of(board.key) and self.moves_seen(board.key) + by == len(board.state.moves)

    def is_retry(self, board: Board) -> bool:
        """Whether this very guess was stored already, though the page never heard back."""
        unseen = board.state.moves[self.moves_seen(board.key) :]
        tried = (guess.word for guess in board.state.guesses if guess in unseen)
        return self.move == GUESS and self.is_of(board.key) and fold(self.word) in tried

    def submit(self, puzzle: Puzzle, play: Play) -> PlayState:
        if not self.is_of(str(play.key)):
            raise Refused("You have begun another play since, so here it is.", code="stale")
        match self.move:
            case "guess":
                return services.guess_submit(play=play, pack=puzzle.pack, word=self.word)
            case "extra-rows":
                return services.extra_rows_take(play=play)
            case "reveal":
                return services.answer_reveal(play=play)
            case HintKind.LETTER | HintKind.PLACE:
                seen = self.moves_seen(str(play.key))
                return services.hint_take(play=play, kind=HintKind(self.move), after_move=seen)
            case _:
                return services.mode_change(play=play, mode=Mode(self.move))
