"""Finds the words in a text, CSV, xlsx or JSON file. It refuses where it would have to guess."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import Any

from wordded.deduction.phrases import counted, joined
from wordded.deduction.words import LENGTHS, fold, is_letters
from wordded.refusals import Refused
from wordded.tables.grids import OLD_EXCEL_SIGNATURE, ZIP_SIGNATURE, candidate_grids, decode
from wordded.tables.reading import (
    INVISIBLE,
    ROWS_TO_SEARCH_FOR_HEADER,
    Row,
    parse_rows,
    quoted,
    read_table,
)

NAMES = ("answer", "solution", "word", "answers", "solutions", "words")
"""What the column or key that holds the words may be called, in order of preference."""
LENGTHS_IN_WORDS = joined([str(length) for length in LENGTHS], "or")
BETWEEN_WORDS = re.compile(r'[\s,;|"]+')
DIGIT = re.compile(r"\d")
LETTER = re.compile(r"[^\W\d]")


@dataclass(frozen=True, slots=True)
class Reading:
    words: tuple[str, ...]
    """Folded, in the file's order, and once each."""
    skipped: tuple[str, ...]
    """Words of a length that no game has."""

    @property
    def skipped_note(self) -> str:
        examples = ", ".join(map(quoted, self.skipped[:3]))
        return (
            f"Skipped {counted(len(self.skipped), 'word')} without {LENGTHS_IN_WORDS} letters, "
            f"such as {examples}."
        )


def read_words(content: bytes) -> Reading:
    found = dict.fromkeys(_words(content))
    words = tuple(word for word in found if len(word) in LENGTHS)
    if not words:
        raise Refused(f"The file has no words of {LENGTHS_IN_WORDS} letters.")
    return Reading(words, skipped=tuple(word for word in found if len(word) not in LENGTHS))


def _words(content: bytes) -> list[str]:
    is_spreadsheet = content.startswith((ZIP_SIGNATURE, OLD_EXCEL_SIGNATURE))
    text = "" if is_spreadsheet else decode(content).strip()
    if text.startswith("<"):
        raise Refused("This is a web page, not a list of words. Give the file’s own address.")
    if text.startswith("```"):
        raise Refused("The list is inside a Markdown code block. Remove the ``` lines.")
    if text.startswith(("[", "{")):
        return [_word(entry) for entry in _json_entries(text)]
    if column := _column_name(content):
        return parse_rows(read_table(content, required=[column]), lambda row: _word(row[column]))
    return _unheaded_words(content)


def _word(entry: str) -> str:
    word = fold(INVISIBLE.sub("", entry))
    if not is_letters(word):
        raise Refused(f"{quoted(entry)} is not a word." if word else "A word is missing.")
    return word


def _column_name(content: bytes) -> str | None:
    for grid in candidate_grids(content):
        above: list[str] = []
        # Quotes look misplaced under the wrong delimiter, so the next one may still fit.
        with suppress(Refused):
            rows = ([fold(cell) for cell in cells if cell.strip()] for _, cells in grid)
            for cells in islice(filter(None, rows), ROWS_TO_SEARCH_FOR_HEADER):
                # ANSWER and WORDS are words too: below other words, they are part of the list.
                in_a_list = above and all(map(_is_playable, [above[-1], *cells]))
                if not in_a_list and (name := next((n for n in NAMES if n in cells), None)):
                    return name
                above += cells
    return None


def _is_playable(cell: str) -> bool:
    return is_letters(cell) and len(cell) in LENGTHS


def _unheaded_words(content: bytes) -> list[str]:
    """Words alone, laid out anyhow; or one word on each row, beside dates and numbers."""
    lines = (
        Row(number, {"line": " ".join(INVISIBLE.sub("", " ".join(cells)).split())})
        for grid in candidate_grids(content)[:1]
        for number, cells in grid
    )
    rows = [row for row in lines if row["line"] and not row["line"].startswith("#")]
    entries = {
        row.number: [entry for entry in BETWEEN_WORDS.split(row["line"]) if LETTER.search(entry)]
        for row in rows
    }
    # In a column, a row of several words is a title or has a date spelt out, and MARCH is a word.
    is_mostly_single = 2 * sum(len(own) == 1 for own in entries.values()) > len(rows)
    is_column = is_mostly_single or any(DIGIT.search(row["line"]) for row in rows)

    def parse(row: Row) -> list[str]:
        if is_column and len(entries[row.number]) != 1:
            raise Refused(
                f"it isn’t clear which is the word in {quoted(row['line'])}. "
                "Head the column “word”, or start a note with #."
            )
        return [_word(entry) for entry in entries[row.number]]

    return [word for words in parse_rows(rows, parse) for word in words]


def _json_entries(text: str) -> list[str]:
    try:
        return list(_entries(_json(text)))
    except RecursionError:
        raise Refused("The JSON is nested too deeply.") from None
    except ValueError as error:
        raise Refused(f"The JSON is malformed: {error}.") from None


def _json(text: str) -> Any:
    """One document, or one on each line."""
    with suppress(ValueError):
        return [json.loads(line) for line in text.splitlines() if line.strip()]
    return json.loads(text)


def _entries(value: Any) -> Iterator[str]:
    if isinstance(value, list):
        for item in value:
            yield from _entries(item)
    elif isinstance(value, dict):
        yield from _entries(_holder(value))
    elif isinstance(value, str):
        yield value
    else:
        raise Refused(f"The JSON has {quoted(json.dumps(value))} where a word should be.")


def _holder(record: dict[str, Any]) -> Any:
    """The part of a JSON object that holds its words."""
    by_name = {fold(key): value for key, value in record.items()}
    if name := next((name for name in NAMES if name in by_name), None):
        return by_name[name]
    if all(map(DIGIT.search, record)):
        return list(record.values())  # By date or number.
    nested = [value for value in record.values() if isinstance(value, list | dict)]
    if len(nested) == 1:
        return nested
    keys = ", ".join(map(quoted, islice(record, 5)))
    raise Refused(f"It isn’t clear which of the keys {keys} holds the words. Call it “word”.")
