"""Made-up plays whose true difficulties are known. They test the method and calibrate nothing."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from wordded.deduction.calibration.hazard import (
    GUESS_LIMIT,
    Floats,
    chance,
    expected_guesses,
    log_odds_across,
)
from wordded.deduction.calibration.plays import Plays
from wordded.deduction.vectors import Indices, chunks

# Deliberately not the steps that the fit's prior expects.
_STEPS = np.array([-5.5, -2.6, -0.8, 0.2, 0.6, 0.6])
_PLAYERS_AT_ONCE = 2048


@dataclass(frozen=True, slots=True, kw_only=True)
class Scenario:
    players: int
    rounds: int
    plays_each: float
    """A mean. Everyone plays at least once, and nobody plays a round twice."""
    selection: float = 0.0
    """How much strong players favour hard rounds, and weak ones easy: 0 not at all, 1 strongly."""
    cut_short: float = 0.0
    """The share of plays in which the player will give up after one to five misses."""
    ability_sd: float = 0.7
    difficulty_sd: float = 0.7

    def __post_init__(self) -> None:
        if min(self.players, self.rounds, self.plays_each) < 1:
            raise ValueError("A scenario needs a player, a round and a play each")


@dataclass(frozen=True, slots=True, eq=False)
class Simulation:
    plays: Plays
    abilities: Floats
    true_guesses: Floats
    """By round: what a calibration should find."""


def simulate(
    scenario: Scenario, *, seed: int, difficulties: Sequence[float] | None = None
) -> Simulation:
    """Difficulties are drawn at random unless given, in logits: one is worth about 0.8 guesses."""
    random = np.random.default_rng(seed)
    abilities = random.normal(0, scenario.ability_sd, scenario.players)
    hardness = random.normal(0, scenario.difficulty_sd, scenario.rounds)
    if difficulties is not None:
        if len(difficulties) != scenario.rounds:
            raise ValueError("Give one difficulty for each round")
        hardness = np.array(difficulties, dtype=float)
    players, rounds = _choose_rounds(scenario, abilities, hardness, random)

    advantage = abilities[players] - hardness[rounds]
    hits = np.column_stack([random.random(len(players)) < chance(advantage + s) for s in _STEPS])
    needed = np.where(hits.any(axis=1), hits.argmax(axis=1) + 1, GUESS_LIMIT + 1)
    impatient = random.random(len(players)) < scenario.cut_short
    patience = np.where(impatient, random.integers(1, GUESS_LIMIT, len(players)), GUESS_LIMIT)

    log_odds = log_odds_across(abilities, steps=_STEPS, difficulties=hardness)
    return Simulation(
        plays=Plays(players, rounds, np.minimum(needed, patience), needed <= patience),
        abilities=abilities,
        true_guesses=expected_guesses(log_odds).mean(axis=1),
    )


def _choose_rounds(
    scenario: Scenario, abilities: Floats, difficulties: Floats, random: np.random.Generator
) -> tuple[Indices, Indices]:
    counts = np.minimum(
        1 + random.poisson(scenario.plays_each - 1, len(abilities)), scenario.rounds
    )
    strength, hardness = _standardised(abilities), _standardised(difficulties)
    chosen = []
    for players in chunks(len(abilities), size=_PLAYERS_AT_ONCE):
        appeal = scenario.selection * np.outer(strength[players], hardness)
        # Ranking with Gumbel noise draws without replacement, in proportion to exp(appeal).
        ranked = np.argsort(-appeal - random.gumbel(size=appeal.shape), axis=1)
        chosen.append(ranked[np.arange(scenario.rounds) < counts[players, np.newaxis]])
    return np.repeat(np.arange(len(abilities)), counts), np.concatenate(chosen)


def _standardised(values: Floats) -> Floats:
    return np.asarray((values - values.mean()) / (values.std() or 1))
