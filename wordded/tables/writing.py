"""Writes CSV that is safe to open in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from django.http import HttpResponse
from django.utils.http import content_disposition_header

# Apostrophes already in front count too, so that escaping can be undone exactly.
FORMULA = re.compile(r"'*\s*[=+\-@\uff1d\uff0b\uff0d\uff20]")


def csv_text(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(header)
    writer.writerows([_escape_formula(cell) for cell in row] for row in rows)
    return output.getvalue()


def csv_download(text: str, *, filename: str) -> HttpResponse:
    # Without the byte order mark, Excel reads UTF-8 as Windows-1252.
    reply = HttpResponse("\ufeff" + text, content_type="text/csv; charset=utf-8")
    reply["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return reply


def unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell) else cell


def _escape_formula(cell: object) -> object:
    if not isinstance(cell, str):
        return cell
    # The writer quotes a cell that holds \n, but not one that holds a bare \r.
    text = cell.replace("\r\n", "\n").replace("\r", "\n")
    return f"'{text}" if FORMULA.match(text) else text
