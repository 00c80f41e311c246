"""Measure calibration against simulations with known truth, then time a million plays.

python -m benchmarks.calibration
"""

import argparse
import resource
import sys
import time
from dataclasses import replace

from wordded.deduction.calibration import Scenario, calibrate, simulate
from wordded.deduction.calibration.accuracy import Accuracy

PILOT = Scenario(players=300, rounds=40, plays_each=12)
SCENARIOS = {
    "Rounds dealt at random": PILOT,
    "Strong players choose hard rounds": replace(PILOT, selection=1),
    "The same, 30% ready to give up": replace(PILOT, selection=1, cut_short=0.3),
    "The same choice, ten times the players": replace(PILOT, selection=1, players=3000),
    "Most play once": replace(PILOT, players=1500, plays_each=1.3),
    "Most play once, ten times the players": replace(PILOT, players=15_000, plays_each=1.3),
    "Most play once, and choose": replace(PILOT, players=1500, plays_each=1.3, selection=1),
}
# The tests use seeds below this one.
FIRST_SEED = 1000


def report_accuracy(*, seeds: int) -> None:
    print(f"{'Scenario':40} {'error':>6} {'raw':>6} {'ratio':>6} {'covered':>8}")
    for name, scenario in SCENARIOS.items():
        simulations = (simulate(scenario, seed=FIRST_SEED + seed) for seed in range(seeds))
        found = Accuracy.of((each, calibrate(each.plays)) for each in simulations)
        print(
            f"{name:40} {found.error:6.3f} {found.raw_error:6.3f}"
            f" {found.error / found.raw_error:6.2f} {found.coverage:8.1%}"
        )


def report_scale(*, rounds: int) -> None:
    scenario = Scenario(players=100_000, rounds=rounds, plays_each=10, selection=1, cut_short=0.1)
    simulation = simulate(scenario, seed=FIRST_SEED)
    started = time.process_time()
    estimates = calibrate(simulation.plays)
    seconds = time.process_time() - started
    found = Accuracy.of([(simulation, estimates)])
    print(
        f"\n{len(simulation.plays):,} plays of {rounds:,} rounds by {scenario.players:,} players:"
        f" {seconds:.1f} s of CPU, {peak_megabytes():.0f} MB at the process's peak"
        f"\nerror {found.error:.3f}, raw {found.raw_error:.3f}, covered {found.coverage:.1%}"
    )


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=50, help="simulations of each scenario")
    parser.add_argument("--rounds", type=int, default=1000, help="rounds in the million plays")
    options = parser.parse_args()
    report_accuracy(seeds=options.seeds)
    report_scale(rounds=options.rounds)


if __name__ == "__main__":
    main()
