from django import forms

from game import services
from game.models import Play
from game.puzzles.base import Puzzle
from game.rules.state import PlayState
from wordded.deduction.knowledge import HintKind
from wordded.deduction.modes import Mode
from wordded.deduction.words import fold

GUESS = "guess"
AGAIN = "again"
MOVES = [GUESS, AGAIN, "extra-rows", "reveal", *HintKind, *Mode]


class TypedText(forms.CharField):
    """Passes on whatever was typed, NULs too, so that the rules can say what is wrong with it."""

    def run_validators(self, value: object) -> None:
        pass


class MoveForm(forms.Form):
    """A guess, or the button that was pressed."""

    move = forms.ChoiceField(choices=[(move, move) for move in MOVES], required=False)
    word = TypedText(required=False, strip=False)
    position = forms.RegexField(r"^[0-9a-f-]{36}:[0-9]{1,3}$", required=False)

    def clean_move(self) -> str:
        return self.cleaned_data["move"] or GUESS

    def moves_seen(self, play: Play) -> int:
        """How many of this play's moves the page was showing."""
        key, _, count = self.cleaned_data["position"].partition(":")
        return int(count) if key == str(play.key) else 0

    def shows(self, play: Play, *, moves: int) -> bool:
        position: str = self.cleaned_data["position"]
        return position == (f"{play.key}:{moves}" if moves else "")

    def is_retry(self, play: Play, state: PlayState) -> bool:
        """Whether this very guess was stored already, though the page never heard back."""
        word = fold(self.cleaned_data["word"])
        unseen = state.moves[self.moves_seen(play) :]
        return any(guess.word == word and guess in unseen for guess in state.guesses)

    def submit(self, puzzle: Puzzle, play: Play) -> PlayState:
        match move := self.cleaned_data["move"]:
            case "guess":
                word = self.cleaned_data["word"]
                return services.guess_submit(play=play, pack=puzzle.pack, word=word)
            case "extra-rows":
                return services.extra_rows_take(play=play)
            case "reveal":
                return services.answer_reveal(play=play)
            case HintKind.LETTER | HintKind.PLACE:
                seen = self.moves_seen(play)
                return services.hint_take(play=play, kind=HintKind(move), after_move=seen)
            case _:
                return services.mode_change(play=play, mode=Mode(move))
