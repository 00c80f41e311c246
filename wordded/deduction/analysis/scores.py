"""Skill judges a guess by what could be known before it; luck, by what came of it."""

import numpy as np

from wordded.deduction.marks import Guess
from wordded.deduction.solver import Option, Position
from wordded.deduction.solver.splits import wasted_turn_cost
from wordded.deduction.vectors import code_of, solved_code

TOP_SCORE = 99


def skill_score(chosen: Option, *, best: Option, position: Position) -> int:
    """0 for a guess that could teach nothing, and the top score only for one as good as any."""
    if chosen.cost <= best.cost:
        return TOP_SCORE
    wasted = wasted_turn_cost(position.weights)
    share = (wasted - chosen.cost) / (wasted - best.cost)
    return min(round(TOP_SCORE * share), TOP_SCORE - 1)


def luck_score(guess: Guess, *, position: Position) -> int:
    """The chance that this guess would have left more words than it did; a tie counts half."""
    length, weights = position.word_list.length, position.weights
    codes = position.codes(guess.word).astype(np.intp)
    words_left = np.bincount(codes, minlength=solved_code(length) + 1)
    words_left[solved_code(length)] = 0
    possible, actual = words_left[codes], words_left[code_of(guess.marks)]
    worse, level = weights[possible > actual].sum(), weights[possible == actual].sum()
    return round(TOP_SCORE * float((worse + level / 2) / weights.sum()))
