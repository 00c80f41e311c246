from wordded.refusals import Refused

MEGABYTE = 1024 * 1024
MOST_BYTES = 20 * MEGABYTE
MOST_ROWS = 500_000


def refuse_if_too_large(size: int, *, what: str = "The file") -> None:
    if size > MOST_BYTES:
        raise Refused(f"{what} is over {MOST_BYTES // MEGABYTE} MB. Split it into smaller files.")


def refuse_if_too_long(rows: int) -> None:
    # One more, for the header.
    if rows > MOST_ROWS + 1:
        raise Refused(f"The file has over {MOST_ROWS:,} rows. Split it into smaller files.")
