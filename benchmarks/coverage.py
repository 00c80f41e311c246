"""How many real guesses the shipped dictionary accepts.

python -m benchmarks.coverage DATA_FOLDER
"""

import argparse
import csv
from pathlib import Path

FIXTURES = Path(__file__).parent.parent / "fixtures" / "dictionary"


def rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds human-guess-counts.csv")
    counts = {
        row["word"]: int(row["times_guessed_wrong"])
        for row in rows(parser.parse_args().folder / "human-guess-counts.csv")
    }
    british = {row["word"] for row in rows(FIXTURES / "esdb.csv") if row["american"] == "0"}
    decisions = rows(FIXTURES / "decisions.csv")
    added = {row["word"] for row in decisions if row["familiarity"]}
    removed = {row["word"] for row in decisions if row["may_guess"] == "0"}
    for name, words in (("British list", british), ("As shipped", (british | added) - removed)):
        share = sum(counts.get(word, 0) for word in words) / sum(counts.values())
        five, six = (sum(len(word) == length for word in words) for length in (5, 6))
        print(f"{name}: {share:.2%} of guesses; {five:,} five- and {six:,} six-letter words")


if __name__ == "__main__":
    main()
