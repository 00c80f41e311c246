"""Turns a file's bytes into rows of cells, however a spreadsheet chose to save them."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator

from wordded.refusals import Refused
from wordded.tables.limits import (
    MOST_BYTES,
    USUAL_LIMITS,
    Limits,
    refuse_if_too_large,
    refuse_if_too_long,
)

Grid = Iterator[tuple[int, list[str]]]
"""Each row's cells, with the row's number as a spreadsheet would show it."""

DELIMITERS = ",;\t|"
ZIP_SIGNATURE = b"PK\x03\x04"
OLD_EXCEL_SIGNATURE = b"\xd0\xcf\x11\xe0"
BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
SEPARATOR_LINE = re.compile(r'"?sep=([^\r\n"])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)

csv.field_size_limit(MOST_BYTES)


def candidate_grids(content: bytes, limits: Limits = USUAL_LIMITS) -> list[Grid]:
    """Each way to read the file: a grid for every sheet, or for every likely delimiter."""
    refuse_if_too_large(len(content), limits)
    if content.startswith(OLD_EXCEL_SIGNATURE):
        raise Refused("This is an old or password-protected Excel file. Save it as xlsx or CSV.")
    if content.startswith(ZIP_SIGNATURE):
        return _sheets(content, limits)
    text = decode(content)
    refuse_if_too_long(max(text.count("\n"), text.count("\r")), limits)
    if declared := SEPARATOR_LINE.match(text):
        return [_delimited(text[declared.end() :], declared[1])]
    return [_delimited(text, delimiter) for delimiter in DELIMITERS]


def decode(content: bytes) -> str:
    for encoding in _likely_encodings(content):
        try:
            # DOS tools end a file with Ctrl+Z.
            return content.decode(encoding).removesuffix("\x1a")
        except UnicodeDecodeError:
            continue
    raise Refused("The file isn't text in UTF-8, UTF-16 or Windows-1252. Save it as CSV or xlsx.")


def _likely_encodings(content: bytes) -> list[str]:
    for mark, encoding in BYTE_ORDER_MARKS.items():
        if content.startswith(mark):
            return [encoding]
    start = content[:200]
    if start.count(0) > len(start) // 3:
        return ["utf-16-be" if start[0] == 0 else "utf-16-le"]
    return ["utf-8", "cp1252"]


def _delimited(text: str, delimiter: str) -> Grid:
    # Strict parsing catches an unclosed quote, but would also trip on a space after a closed one.
    text = re.sub(rf'(?<=[^"\s]") +(?=[{re.escape(delimiter)}\r\n]|$)', "", text)
    # A StringIO would hold four bytes for each character.
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), encoding="utf-8", newline="")
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            yield number, cells
    except csv.Error as error:
        raise Refused(f"Row {number + 1}: a quotation mark is unclosed or out of place.") from error


def _sheets(content: bytes, limits: Limits) -> list[Grid]:
    # Imported here, so that a worker that never opens a spreadsheet doesn't carry it.
    import openpyxl

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            unpacked = sum(member.file_size for member in archive.infolist())
        refuse_if_too_large(unpacked, limits, what="Unpacked, the file")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        grids = []
        for sheet in book.worksheets:
            # Some programs misstate a sheet's size.
            sheet.reset_dimensions()
            rows = []
            for number, values in enumerate(sheet.iter_rows(values_only=True), start=1):
                if any(value is not None for value in values):
                    refuse_if_too_long(number, limits)
                    # str() also restores the answer FALSE, which a spreadsheet makes a boolean.
                    rows.append((number, ["" if value is None else str(value) for value in values]))
            grids.append(iter(rows))
    except Refused:
        raise
    except Exception as error:  # openpyxl raises whatever its parsers do.
        raise Refused("The file is damaged, or isn't xlsx. Save it as xlsx or CSV.") from error
    return grids
