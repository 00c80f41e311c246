"""Difficulty estimated from plays, allowing for the strength of those who chose each round."""

from wordded.deduction.calibration.estimates import RoundEstimate, calibrate
from wordded.deduction.calibration.plays import Plays
from wordded.deduction.calibration.simulation import Scenario, Simulation, simulate
from wordded.deduction.standing import Standing

__all__ = ["Plays", "RoundEstimate", "Scenario", "Simulation", "Standing", "calibrate", "simulate"]
