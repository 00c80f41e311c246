"""Where a play stands: which words may be the answer, and which may be guessed."""

from dataclasses import dataclass

import numpy as np

from wordded.deduction.knowledge import Knowledge
from wordded.deduction.marks import Guess
from wordded.deduction.modes import Mode
from wordded.deduction.vectors import Codes, Indices, Letters, Weights, code_of
from wordded.deduction.word_list import WordList


@dataclass(frozen=True, slots=True, eq=False)
class Position:
    """Both arrays hold word numbers in rising order, which puts the likeliest first."""

    word_list: WordList
    candidates: Indices
    allowed: Indices

    @classmethod
    def opening(cls, word_list: WordList) -> "Position":
        return cls(word_list, word_list.answers, np.arange(len(word_list.words)))

    @classmethod
    def among(
        cls, candidates: Indices, *, word_list: WordList, mode: Mode, knowledge: Knowledge
    ) -> "Position":
        everything = np.arange(len(word_list.words))
        allowed = word_list.allowed(everything, mode=mode, knowledge=knowledge)
        return cls(word_list, candidates, allowed)

    @property
    def is_opening(self) -> bool:
        nothing_refused = len(self.allowed) == len(self.word_list.words)
        return nothing_refused and len(self.candidates) == len(self.word_list.answers)

    @property
    def letters(self) -> Letters:
        return self.word_list.letters[self.candidates]

    @property
    def weights(self) -> Weights:
        return self.word_list.weights[self.candidates]

    def codes(self, word: str) -> Codes:
        return self.word_list.codes(word, answers=self.candidates)

    def after(self, guess: Guess, *, mode: Mode) -> "Position":
        fitting = self.candidates[self.codes(guess.word) == code_of(guess.marks)]
        return self.narrowed(fitting, guess=guess, mode=mode)

    def narrowed(self, fitting: Indices, *, guess: Guess, mode: Mode) -> "Position":
        """The same as `after`, for a caller that already knows which candidates fit."""
        if mode is Mode.NORMAL:
            return Position(self.word_list, fitting, self.allowed)
        knowledge = Knowledge.from_clues([guess], length=self.word_list.length)
        allowed = self.word_list.allowed(self.allowed, mode=mode, knowledge=knowledge)
        return Position(self.word_list, fitting, allowed)
