"""The look back at a finished play: words left, skill and luck."""

from wordded.deduction.analysis.play import Analysis, GuessAnalysis, SolverStep, analyse_play

__all__ = ["Analysis", "GuessAnalysis", "SolverStep", "analyse_play"]
