import numpy as np
import pytest

from wordded.deduction.calibration import Scenario, simulate


def test_a_seed_always_gives_the_same_plays():
    scenario = Scenario(players=50, rounds=10, plays_each=4)
    first, again, other = (simulate(scenario, seed=seed).plays.raw_means() for seed in (1, 1, 2))
    assert first == again != other


def test_nobody_plays_a_round_twice():
    plays = simulate(Scenario(players=50, rounds=5, plays_each=9), seed=0).plays
    assert len(set(zip(plays.players, plays.rounds, strict=True))) == len(plays)


def test_the_truth_is_the_mean_score_when_everyone_plays_everything():
    scenario = Scenario(players=20_000, rounds=3, plays_each=50)
    simulation = simulate(scenario, seed=0, difficulties=[-1, 0, 1])
    means = list(simulation.plays.raw_means().values())
    assert means == sorted(means) == pytest.approx(simulation.true_guesses, abs=0.03)


def test_selection_sends_strong_players_to_hard_rounds():
    simulation = simulate(Scenario(players=500, rounds=40, plays_each=5, selection=1), seed=0)
    strength = simulation.abilities[simulation.plays.players]
    hardness = simulation.true_guesses[simulation.plays.rounds]
    assert np.corrcoef(strength, hardness)[0, 1] > 0.5


@pytest.mark.parametrize(("cut_short", "all_finished"), [(0, True), (0.2, False)])
def test_plays_are_cut_short_only_when_asked(cut_short, all_finished):
    scenario = Scenario(players=100, rounds=5, plays_each=3, cut_short=cut_short)
    assert simulate(scenario, seed=0).plays.finished.all() == all_finished
