"""Replay a finished play, and weigh each guess against what the player knew at the time."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from wordded.deduction.analysis.scores import luck_score, skill_score
from wordded.deduction.analysis.sentences import guess_sentence
from wordded.deduction.knowledge import Clue, Knowledge
from wordded.deduction.marks import Guess
from wordded.deduction.modes import Mode
from wordded.deduction.solver import Position, assess, recommend
from wordded.deduction.vectors import Indices
from wordded.deduction.word_list import WordList
from wordded.deduction.words import FAMILIAR, Entry

SHORT_LIST = 12


@dataclass(frozen=True, slots=True)
class GuessAnalysis:
    guess: Guess
    mode: Mode
    words_before: int
    """Counts every earlier hint, so it can be less than the last guess's `words_after`."""
    words_after: int
    """None are left after the right guess."""
    listed_before: tuple[str, ...]
    """The words themselves, likeliest first; empty when there are too many to list."""
    listed_after: tuple[str, ...]
    expected_after: float
    skill: int | None
    """The opener has none."""
    luck: int
    best_word: str
    best_expected_after: float
    sentence: str


@dataclass(frozen=True, slots=True)
class SolverStep:
    guess: Guess
    words_before: int
    words_after: int


@dataclass(frozen=True, slots=True)
class Analysis:
    guesses: tuple[GuessAnalysis, ...]
    solver_mode: Mode
    """The mode of the last guess, which is one that all the player's guesses would pass."""
    solver_path: tuple[SolverStep, ...]
    """Played from the start, without the player's hints."""


def analyse_play(
    clues: Sequence[Clue], *, modes: Sequence[Mode], answer: str, word_list: WordList
) -> Analysis:
    """`modes` holds the mode in force at each guess. Show the result only with the answer."""
    guesses = [clue for clue in clues if isinstance(clue, Guess)]
    if len(modes) != len(guesses):
        raise ValueError("Give one mode for each guess")
    # An editor chose the answer, so it is taken as familiar even if the dictionary has dropped it.
    word_list = word_list.including(Entry(answer, familiarity=FAMILIAR))
    solver_mode = modes[-1] if modes else Mode.NORMAL
    return Analysis(
        guesses=tuple(_replay(clues, modes=modes, answer=answer, word_list=word_list)),
        solver_mode=solver_mode,
        solver_path=tuple(_solver_path(answer, mode=solver_mode, word_list=word_list)),
    )


def _replay(
    clues: Sequence[Clue], *, modes: Sequence[Mode], answer: str, word_list: WordList
) -> Iterator[GuessAnalysis]:
    candidates = word_list.answers
    remaining_modes = iter(modes)
    for number, clue in enumerate(clues):
        earlier = clues[:number]
        if isinstance(clue, Guess):
            mode = next(remaining_modes)
            knowledge = Knowledge.from_clues(earlier, length=word_list.length)
            before = Position.among(candidates, word_list=word_list, mode=mode, knowledge=knowledge)
            candidates = before.after(clue, mode=Mode.NORMAL).candidates
        else:
            # Strict mode allows just the words that agree with everything a hint can say.
            knowledge = Knowledge.from_clues([*earlier, clue], length=word_list.length)
            candidates = word_list.allowed(candidates, mode=Mode.STRICT, knowledge=knowledge)
        if word_list.numbers[answer] not in candidates:
            raise ValueError(f"Clue {number + 1} is not true of the answer")
        if isinstance(clue, Guess):
            yield _analyse_guess(clue, earlier=earlier, mode=mode, position=before)


def _analyse_guess(
    guess: Guess, *, earlier: Sequence[Clue], mode: Mode, position: Position
) -> GuessAnalysis:
    word_list = position.word_list
    chosen = assess(guess.word, position=position)
    [best] = recommend(position, count=1)
    if chosen.cost <= best.cost and guess.word in word_list.numbers:
        best = chosen
    is_opener = not any(isinstance(clue, Guess) for clue in earlier)
    skill = None if is_opener else skill_score(chosen, best=best, position=position)
    before, after = position.candidates, _words_left(guess, position=position)
    return GuessAnalysis(
        guess=guess,
        mode=mode,
        words_before=len(before),
        words_after=len(after),
        listed_before=word_list.spell(before) if len(before) <= SHORT_LIST else (),
        listed_after=word_list.spell(after) if len(after) <= SHORT_LIST else (),
        expected_after=chosen.words_left,
        skill=skill,
        luck=luck_score(guess, position=position),
        best_word=best.word,
        best_expected_after=best.words_left,
        sentence=guess_sentence(
            guess,
            earlier=earlier,
            before=len(before),
            after=len(after),
            skill=skill,
            chosen=chosen,
            best=best,
        ),
    )


def _solver_path(answer: str, *, mode: Mode, word_list: WordList) -> Iterator[SolverStep]:
    position = Position.opening(word_list)
    while True:
        [best] = recommend(position, count=1)
        guess = Guess.against(word=best.word, answer=answer)
        yield SolverStep(
            guess, len(position.candidates), len(_words_left(guess, position=position))
        )
        if guess.is_correct:
            return
        position = position.after(guess, mode=mode)


def _words_left(guess: Guess, *, position: Position) -> Indices:
    if guess.is_correct:
        return position.candidates[:0]
    return position.after(guess, mode=Mode.NORMAL).candidates
