"""A simulated player. Every move goes through the game's own rules."""

from collections.abc import Iterable
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.rules import moves as rules
from game.rules.state import PlayState
from wordded.deduction.knowledge import HintKind
from wordded.deduction.modes import Mode
from wordded.deduction.vectors import code_of, encode, letter_places, word_codes
from wordded.deduction.words import Entry

OPENERS = {
    5: ("slate", "stare", "audio", "raise", "house", "train", "adieu", "least"),
    6: ("retain", "stream", "coined", "plates", "source", "trails"),
}
CHANCE_OF_HINT = 0.03
CHANCE_OF_GIVING_UP = 0.012


class Guesser:
    """Tries words that fit the marks, and the more skilled the more familiar ones."""

    def __init__(self, entries: Iterable[Entry], *, length: int, chance: Random) -> None:
        usable = [entry for entry in entries if entry.may_suggest and len(entry.word) == length]
        self._words = [entry.word for entry in usable]
        self._letters = encode(self._words, length=length)
        self._chance = chance
        self._appeal = np.array([0.5 ** (entry.familiarity / 10) for entry in usable])
        self._appeal *= [0.1 if entry.plural else 1 for entry in usable]
        self._appeal *= [0.4 ** (length - len(set(word))) for word in self._words]
        places = letter_places(self._letters)
        self._codes = cache(lambda word: word_codes(word, places=places))

    def play(self, answer: str, *, mode: Mode, skill: float) -> PlayState:
        """`skill` is about 1. Some plays are left unfinished, and some take help."""
        state, chance = PlayState(len(answer), mode), self._chance
        fits = np.ones(len(self._words), dtype=bool)
        while not state.has_result:
            if len(state.guesses) > 1 and chance.random() < CHANCE_OF_GIVING_UP:
                return state.after(rules.reveal(state)) if chance.random() < 0.5 else state
            is_stuck = len(state.guesses) > 2 and not state.hints
            if is_stuck and chance.random() < CHANCE_OF_HINT:
                hint = rules.hint(state, HintKind.PLACE, answer=answer, choose=chance.choice)
                fits &= self._letters[:, hint.place] == ord(hint.letter or "") - ord("a")
                state = state.after(hint)
            if state.moves:
                word = self._next_word(fits, skill) or answer
            else:
                word = chance.choice(OPENERS[len(answer)])
            guess = rules.guess(state, word, answer=answer, is_word=lambda word: True)
            fits &= self._codes(word) == code_of(guess.marks)
            state = state.after(guess)
        return state

    def _next_word(self, fits: NDArray[np.bool_], skill: float) -> str | None:
        candidates = np.flatnonzero(fits)
        if not len(candidates):
            return None
        totals = (self._appeal[candidates] ** skill).cumsum()
        drawn = totals.searchsorted(self._chance.random() * totals[-1])
        return self._words[int(candidates[drawn])]
