"""Finds a table's header and reads its rows. Every import goes through here."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice, tee
from typing import TypeVar

from wordded.deduction.phrases import joined
from wordded.refusals import Refused
from wordded.tables.grids import Grid, candidate_grids
from wordded.tables.limits import USUAL_LIMITS, Limits
from wordded.tables.writing import unescape_formula

ROWS_TO_SEARCH_FOR_HEADER = 30
PROBLEMS_TO_NAME = 200
INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
CONTROL = re.compile("[\x00-\x1f\x7f]")

Parsed = TypeVar("Parsed")
Progress = Callable[[int, int], None]
"""Told how many rows are done, and how many there are."""


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: dict[str, str]
    overflows: bool = False

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "")


class BadRows(Refused):
    def __init__(self, problems: Sequence[str]) -> None:
        self.problems = list(problems[:PROBLEMS_TO_NAME])
        if unnamed := len(problems) - len(self.problems):
            self.problems.append(f"…and {unnamed:,} more.")
        super().__init__("\n".join(["Nothing was imported.", *self.problems]))


def read_table(
    content: bytes, *, required: Sequence[str], optional: Sequence[str] = ()
) -> list[Row]:
    """The rows below the header. A plain list needs no header if one column is enough."""
    return list(stream_table(content, required=required, optional=optional))


def stream_table(
    content: bytes,
    *,
    required: Sequence[str],
    optional: Sequence[str] = (),
    limits: Limits = USUAL_LIMITS,
) -> Iterator[Row]:
    """As `read_table`, a row at a time, for more rows than should be held at once."""
    failure, tops = None, []
    for grid in candidate_grids(content, limits):
        rows = _filled(grid)
        searched, top = tee(islice(rows, ROWS_TO_SEARCH_FOR_HEADER))
        tops.append(top)
        try:
            header = _header(searched, required)
        except Refused as refusal:
            # Quotes look misplaced under the wrong delimiter, so the next one may still fit.
            failure = failure or refusal
            continue
        if header:
            return _records(rows, header, wanted=[*required, *optional])
    if len(required) == 1:
        rows = chain.from_iterable(map(_filled, candidate_grids(content, limits)[:1]))
        return _records(rows, list(required), wanted=required)
    raise Refused(_header_fault(chain(*tops), required) + (f" {failure}" if failure else ""))


def parse_rows(
    rows: Sequence[Row], parse: Callable[[Row], Parsed], *, progress: Progress | None = None
) -> list[Parsed]:
    """Parse every row, or refuse them all and name each one that `parse` refused."""
    return list(parse_stream(_reporting(rows, progress) if progress else rows, parse))


def parse_stream(rows: Iterable[Row], parse: Callable[[Row], Parsed]) -> Iterator[Parsed]:
    """As `parse_rows`, a row at a time. The refusal comes at the end, so act on none till then."""
    problems, row = [], None
    for row in rows:
        try:
            _refuse_if_garbled(row)
            yield parse(row)
        except Refused as refusal:
            problems.append(f"Row {row.number}: {refusal}")
    if row is None:
        raise Refused("The file has no rows to import.")
    if problems:
        raise BadRows(problems)


def quoted(cell: str) -> str:
    """A cell as an error message shows it."""
    return f"“{cell[:40]}{'…' if len(cell) > 40 else ''}”"


def _reporting(rows: Sequence[Row], progress: Progress) -> Iterator[Row]:
    for done, row in enumerate(rows, start=1):
        yield row
        progress(done, len(rows))


def _refuse_if_garbled(row: Row) -> None:
    if row.overflows:
        raise Refused("it has more cells than columns. Put quotes round text that has a comma.")
    for column, cell in row.cells.items():
        if not cell.isprintable() and CONTROL.search(cell):
            raise Refused(f"the {column} holds a control character.")


def _filled(grid: Grid) -> Grid:
    for number, cells in grid:
        is_tidy = (line := "".join(cells)).isprintable() and " " not in line
        tidy = cells if is_tidy else [" ".join(INVISIBLE.sub("", cell).split()) for cell in cells]
        if any(tidy):
            yield number, tidy


def _header(rows: Iterable[tuple[int, list[str]]], required: Sequence[str]) -> list[str]:
    follows_a_word = False
    for _, cells in rows:
        names = [cell.lower() for cell in cells]
        if set(required) <= set(names):
            # Below other plain words, the word "word" is one more of them.
            return [] if follows_a_word and len(names) == 1 else names
        follows_a_word |= len(names) == 1 and names[0].isalpha()
    return []


def _header_fault(searched: Grid, required: Sequence[str]) -> str:
    """Names what the likeliest header lacks."""
    named = ({cell.lower() for cell in cells} & set(required) for _, cells in searched)
    found = max(named, key=len, default=set())
    fault = f"No header row names the columns {', '.join(required)}."
    missing = [name for name in required if name not in found]
    return f"{fault} Missing: {joined(missing)}." if found else f"{fault} Each of them is needed."


def _records(rows: Grid, header: list[str], *, wanted: Sequence[str]) -> Iterator[Row]:
    for name in wanted:
        if header.count(name) > 1:
            raise Refused(f"The header names the column {name} twice. Remove one.")
    width = max(place for place, name in enumerate(header) if name) + 1
    for number, cells in rows:
        # Files that have been joined together repeat their header.
        if cells[0].lower() != header[0] or [cell.lower() for cell in cells] != header:
            named = zip(header, cells, strict=False)
            values = {name: unescape_formula(cell) for name, cell in named if name in wanted}
            yield Row(number, values, overflows=any(cells[width:]))
