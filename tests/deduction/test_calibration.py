from dataclasses import replace

import numpy as np
import pytest

from wordded.deduction.calibration import Plays, Scenario, Standing, calibrate, simulate
from wordded.deduction.calibration.accuracy import Accuracy
from wordded.deduction.calibration.curvature import Curvature

PILOT = Scenario(players=300, rounds=40, plays_each=12)


def plays_of(rows):
    players, rounds, guesses, solved = zip(*rows, strict=True) if rows else [()] * 4
    return Plays.from_columns(players=players, rounds=rounds, guesses=guesses, solved=solved)


def accuracy_in(scenario):
    simulations = [simulate(scenario, seed=seed) for seed in range(20)]
    return Accuracy.of((each, calibrate(each.plays)) for each in simulations)


def test_error_is_at_most_half_that_of_raw_means_when_strong_players_choose_hard_rounds():
    found = accuracy_in(replace(PILOT, selection=1))
    assert found.error <= found.raw_error / 2


@pytest.mark.parametrize(
    "scenario",
    [
        pytest.param(PILOT, id="rounds dealt at random"),
        pytest.param(replace(PILOT, selection=1), id="strong players choose hard rounds"),
        pytest.param(replace(PILOT, cut_short=0.5), id="many give up"),
        pytest.param(replace(PILOT, players=1500, plays_each=1.3), id="most play once"),
    ],
)
def test_intervals_cover_the_truth_about_nine_times_in_ten(scenario):
    assert 0.85 <= accuracy_in(scenario).coverage <= 0.95


@pytest.mark.parametrize("count", [1, 12, 5000])
@pytest.mark.parametrize(
    "outcomes",
    [
        pytest.param([(1, True)], id="always solved at once"),
        pytest.param([(6, False)], id="always lost"),
        pytest.param([(1, False)], id="always abandoned"),
        pytest.param([(1, True), (4, True), (6, False)], id="a round of each extreme"),
    ],
)
def test_one_sided_evidence_still_gives_an_interval_on_the_scale(outcomes, count):
    rows = [(p, r, *outcome) for p in range(count) for r, outcome in enumerate(outcomes)]
    for found, (guesses, solved) in zip(calibrate(plays_of(rows)), outcomes, strict=True):
        assert 1 <= found.low < found.estimate < found.high <= 7
        if count > 1 and (solved or guesses == 6):
            assert found.estimate == pytest.approx(guesses if solved else 7, abs=0.6)


def test_no_plays_give_no_estimates():
    assert calibrate(plays_of([])) == []
    assert calibrate(plays_of([(0, 0, 0, False)])) == []


def test_a_play_cut_short_counts_between_a_solve_and_a_loss():
    def estimate_with(guesses, solved):
        usual = [(player, 0, 3 + player % 4, True) for player in range(20)]
        others = [(player, 0, guesses, solved) for player in range(20, 40)]
        return calibrate(plays_of(usual + others))[0].estimate

    assert estimate_with(4, True) < estimate_with(4, False) < estimate_with(6, False)


def test_a_solve_in_extra_rows_is_a_loss():
    assert calibrate(plays_of([(0, 0, 8, True)])) == calibrate(plays_of([(0, 0, 6, False)]))


def test_the_order_of_plays_and_gaps_in_their_numbers_do_not_matter():
    plays = simulate(PILOT, seed=0).plays
    reordered = Plays.from_columns(
        players=plays.players[::-1] * 10**9,
        rounds=plays.rounds[::-1] * 7,
        guesses=plays.guesses[::-1],
        solved=plays.solved[::-1],
    )
    for before, after in zip(calibrate(plays), calibrate(reordered), strict=True):
        assert (after.round, after.plays) == (before.round * 7, before.plays)
        assert (after.low, after.high) == pytest.approx((before.low, before.high))


@pytest.mark.parametrize(
    ("count", "standing"),
    [
        (9, Standing.TOO_FEW_PLAYS),
        (10, Standing.PROVISIONAL),
        (29, Standing.PROVISIONAL),
        (30, Standing.SETTLED),
    ],
)
def test_standing_follows_the_number_of_plays(count, standing):
    [found] = calibrate(plays_of([(player, 0, 4, True) for player in range(count)]))
    assert found.standing is standing


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"guesses": [0]}, "at least one guess"),
        ({"guesses": [-1]}, "guesses column"),
        ({"guesses": [3.5]}, "guesses column"),
        ({"players": ["ann"]}, "players column"),
        ({"solved": [2]}, "1 or 0"),
        ({"rounds": [0, 1]}, "Every play needs"),
    ],
)
def test_malformed_columns_are_refused_with_the_reason(change, complaint):
    columns = {"players": [0], "rounds": [0], "guesses": [3], "solved": [1]} | change
    with pytest.raises(ValueError, match=complaint):
        Plays.from_columns(**columns)


def test_eliminating_the_players_agrees_with_solving_the_whole_system():
    random = np.random.default_rng(0)
    plays = simulate(Scenario(players=9, rounds=3, plays_each=2), seed=0).plays
    information = random.random((6, len(plays)))
    whole = np.eye(9 + 3 + 6)
    for (step, play), weight in np.ndenumerate(information):
        unknowns = [plays.players[play], 9 + plays.rounds[play], 12 + step]
        whole[np.ix_(unknowns, unknowns)] += weight
    curvature = Curvature.from_information(
        information, plays=plays, ability_prior=1, shared_prior=np.ones(9)
    )

    slope = random.normal(size=18)
    step = curvature.newton_step(ability_slope=slope[:9], shared_slope=slope[9:])
    assert np.concatenate(step) == pytest.approx(np.linalg.solve(whole, slope), abs=1e-5)

    contrast = np.concatenate([np.full(9, 1 / 9), random.normal(size=9)])
    [variance] = curvature.variances(contrast[np.newaxis, 9:], rounds=np.unique(plays.rounds))
    assert variance == pytest.approx(contrast @ np.linalg.solve(whole, contrast))


def test_taking_rounds_in_groups_barely_narrows_the_intervals(monkeypatch):
    plays = simulate(Scenario(players=2000, rounds=200, plays_each=8), seed=1).plays
    exact = calibrate(plays)
    monkeypatch.setattr("wordded.deduction.calibration.fitting.ROUNDS_AT_ONCE", 50)
    ratios = [
        (grouped.high - grouped.low) / (whole.high - whole.low)
        for grouped, whole in zip(calibrate(plays), exact, strict=True)
    ]
    assert 0.98 < min(ratios) < 1
    assert max(ratios) <= 1
