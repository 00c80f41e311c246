"""Time the analysis and the assistant on the shipped dictionary, with simulated plays.

python -m benchmarks.deduction_latency [--plays N]
"""

import argparse
import csv
import random
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np

from wordded.deduction.analysis import analyse_play
from wordded.deduction.assistant import Row, advise
from wordded.deduction.marks import Guess, Mark
from wordded.deduction.modes import Mode
from wordded.deduction.solver import Position, best_options
from wordded.deduction.word_list import WordList
from wordded.deduction.words import FAMILIAR, LENGTHS, Entry

DICTIONARY = Path(__file__).parents[1] / "fixtures" / "dictionary" / "esdb.csv"
PAST_ANSWERS = 1_500
TRACED_JOBS = 20

Job = Callable[[], object]
Play = tuple[str, Mode, list[Guess]]


def british_entries(length: int) -> list[Entry]:
    with DICTIONARY.open(newline="") as file:
        return [
            Entry(row["word"], int(row["familiarity"]), plural=row["plural"] == "1")
            for row in csv.DictReader(file)
            if row["american"] == "0" and len(row["word"]) == length
        ]


def careless_play(answer: str, *, word_list: WordList, chance: random.Random) -> Play:
    """Half the guesses could be the answer; the rest are any word that the mode allows."""
    mode = chance.choice([Mode.NORMAL, Mode.NORMAL, Mode.HARD, Mode.STRICT])
    position, guesses = Position.opening(word_list), []
    for _ in range(6):
        number = chance.choice(chance.choice([position.candidates, position.allowed]).tolist())
        guesses.append(Guess.against(word=word_list.words[number], answer=answer))
        if guesses[-1].is_correct:
            break
        position = position.after(guesses[-1], mode=mode)
    return answer, mode, guesses


def analysis_jobs(plays: Sequence[Play], *, word_list: WordList) -> Iterator[Job]:
    for answer, mode, guesses in plays:
        modes = [mode] * len(guesses)
        yield partial(analyse_play, guesses, modes=modes, answer=answer, word_list=word_list)


def assistant_jobs(
    plays: Sequence[Play], *, word_list: WordList, past: set[str], chance: random.Random
) -> Iterator[Job]:
    """A job for each row locked, with one tile in ten unknown and one in twenty set at random."""

    def copied(mark: Mark) -> Mark | None:
        return chance.choices([mark, None, chance.choice(list(Mark))], weights=[17, 2, 1])[0]

    for _, mode, guesses in plays:
        rows = [Row(guess.word, tuple(map(copied, guess.marks))) for guess in guesses[:5]]
        for count in range(1, len(rows) + 1):
            yield partial(advise, rows[:count], word_list=word_list, past_answers=past, mode=mode)


def shortlist_losses(plays: Sequence[Play], *, word_list: WordList) -> Iterator[float]:
    """How far the shortlist's best second guess falls short of the best of all guesses."""
    opening = Position.opening(word_list)
    for _, mode, (opener, *_) in plays:
        position = opening.after(opener, mode=mode)
        [quick] = best_options(position, count=1)
        [full] = best_options(position, count=1, effort=sys.maxsize)
        yield quick.cost - full.cost


def report(name: str, jobs: Sequence[Job]) -> None:
    wall, cpu = [], []
    for job in jobs:
        wall_start, cpu_start = time.perf_counter(), time.process_time()
        job()
        wall.append(1000 * (time.perf_counter() - wall_start))
        cpu.append(1000 * (time.process_time() - cpu_start))
    # Tracing slows a job down, so memory is measured apart, on the slowest jobs.
    tracemalloc.start()
    for number in np.argsort(cpu)[-TRACED_JOBS:]:
        jobs[number]()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    print(
        f"  {name}, {len(jobs)} runs: median {np.median(wall):.0f} ms, "
        f"p95 {np.percentile(wall, 95):.0f} ms ({np.percentile(cpu, 95):.0f} ms CPU), "
        f"slowest {max(wall):.0f} ms, peak {peak / 2**20:.1f} MB"
    )


def measure(length: int, *, play_count: int, check_shortlist: bool) -> None:
    chance, entries = random.Random(length), british_entries(length)
    prepare = partial(WordList.from_entries, entries, length=length)
    word_list = prepare()
    familiar = [e.word for e in entries if e.familiarity <= FAMILIAR and not e.plural]
    answers, past = chance.sample(familiar, play_count), set(chance.sample(familiar, PAST_ANSWERS))
    plays = [careless_play(answer, word_list=word_list, chance=chance) for answer in answers]

    print(f"{len(entries):,} words of {length} letters")
    report("Preparing the list", [prepare] * 3)
    report("Analysis", list(analysis_jobs(plays, word_list=word_list)))
    report("Assistant", list(assistant_jobs(plays, word_list=word_list, past=past, chance=chance)))
    if check_shortlist:
        losses = list(shortlist_losses(plays, word_list=word_list))
        print(
            f"  Shortlist holds the best second guess in {losses.count(0)} of {len(losses)} plays; "
            f"mean loss {np.mean(losses):.4f} guesses, worst {max(losses):.4f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the analysis and the assistant.")
    parser.add_argument("--plays", type=int, default=100)
    parser.add_argument("--shortlist", action="store_true", help="also check it; takes longer")
    options = parser.parse_args()
    for length in LENGTHS:
        measure(length, play_count=options.plays, check_shortlist=options.shortlist)


if __name__ == "__main__":
    main()
