"""Choosing guesses. `docs/solver.md` explains the method."""

from wordded.deduction.solver.position import Position
from wordded.deduction.solver.ranking import Option, assess, best_options, recommend
from wordded.deduction.solver.search import Solver

__all__ = ["Option", "Position", "Solver", "assess", "best_options", "recommend"]
