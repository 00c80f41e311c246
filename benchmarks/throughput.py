"""Whole plays through the HTMX route, beside a bare view that does one INSERT.

python -m benchmarks.throughput
scripts/with-postgres python -m benchmarks.throughput
"""

import argparse
import asyncio
from statistics import median

from benchmarks.crowd.playing import crowd, insert_rows, play_rounds
from benchmarks.crowd.sites import database_name, scratch_server

CONNECTIONS = 64


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8, help="for each of the six turns")
    parser.add_argument("--threads", default="", help="for WORDDED_THREADS")
    options = parser.parse_args()
    seconds = options.seconds
    with scratch_server(WORDDED_THREADS=options.threads) as server:
        asyncio.run(crowd(server.port, play_rounds, connections=CONNECTIONS, seconds=3))
        ratios, errors = [], 0
        # Taking turns, so that a drift in the machine's speed touches both.
        for _ in range(3):
            bare, plays = (
                asyncio.run(crowd(server.port, habit, connections=CONNECTIONS, seconds=seconds))
                for habit in (insert_rows, play_rounds)
            )
            ratios.append(len(plays.seconds) / len(bare.seconds))
            errors += bare.errors + plays.errors
            print(
                f"bare {len(bare.seconds) / seconds:,.0f}/s; "
                f"guesses {len(plays.seconds) / seconds:,.0f}/s, "
                f"95% within {plays.percentile(0.95) * 1000:.0f} ms; ratio {ratios[-1]:.2f}"
            )
        memory = ", ".join(f"{megabytes:.0f}" for megabytes in server.worker_megabytes())
    print(f"{database_name()}: median ratio {median(ratios):.2f}, {errors} errors; MB {memory}")


if __name__ == "__main__":
    main()
