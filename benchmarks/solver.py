"""Play every classic answer with the solver, and with the most-groups rule for comparison.

    python -m benchmarks.solver FOLDER

The folder holds classic-answers.txt and classic-guesses.txt, one word a line.
"""

import argparse
import resource
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from wordded.deduction.modes import Mode
from wordded.deduction.solver import Solver
from wordded.deduction.vectors import Indices, solved_code
from wordded.deduction.word_list import WordList


@dataclass(frozen=True, slots=True)
class Run:
    lengths: list[int]
    seconds: float
    cpu_seconds: float
    peak_megabytes: float
    """The whole process's peak so far."""

    def __str__(self) -> str:
        return (
            f"{sum(self.lengths):,} guesses, longest play {max(self.lengths)}, "
            f"{self.seconds:.2f} s, {self.cpu_seconds:.2f} s CPU, {self.peak_megabytes:.0f} MB"
        )


def timed(play_all: Callable[[], list[int]]) -> Run:
    wall, cpu = time.perf_counter(), time.process_time()
    lengths = play_all()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    return Run(lengths, time.perf_counter() - wall, time.process_time() - cpu, megabytes)


def most_groups(word_list: WordList, candidates: Indices, *, guess: str) -> Iterator[int]:
    """The length of each play, always taking the guess with most groups; a candidate wins a tie."""
    codes = word_list.codes(guess, answers=candidates)
    for code in np.unique(codes):
        group = candidates[codes == code]
        if code == solved_code(word_list.length):
            yield 1
            continue
        best = group[0]
        if len(group) > 2:
            table = np.sort(word_list.marker.codes(word_list.letters[group]), kind="stable")
            scores = 2 * np.count_nonzero(np.diff(table), axis=1)
            scores[group] += 1
            best = scores.argmax()
        yield from (1 + n for n in most_groups(word_list, group, guess=word_list.words[best]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the solver on the classic word lists.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--opener", default="salet")
    parser.add_argument("--breadth", type=int, default=10)
    parser.add_argument("--mode", type=Mode, choices=list(Mode), default=Mode.NORMAL)
    options = parser.parse_args()
    try:
        answers = (options.folder / "classic-answers.txt").read_text().split()
        guesses = (options.folder / "classic-guesses.txt").read_text().split()
    except OSError as error:
        parser.error(str(error))

    def solve() -> list[int]:
        word_list = WordList.from_words(answers=answers, guesses=guesses)
        solver = Solver(word_list, mode=options.mode, breadth=options.breadth)
        return [len(solver.play(answer, opener=options.opener)) for answer in answers]

    def solve_by_most_groups() -> list[int]:
        word_list = WordList.from_words(answers=answers, guesses=guesses)
        return list(most_groups(word_list, word_list.answers, guess=options.opener))

    ours, baseline = timed(solve), timed(solve_by_most_groups)
    print(f"Solver, {options.mode} mode, breadth {options.breadth}: {ours}")
    print(f"Most groups, normal mode: {baseline}")
    print(
        f"Solver / most groups: {sum(ours.lengths) / sum(baseline.lengths):.4f} guesses, "
        f"{ours.cpu_seconds / baseline.cpu_seconds:.2f} CPU time"
    )


if __name__ == "__main__":
    main()
