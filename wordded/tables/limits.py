from dataclasses import dataclass

from wordded.refusals import Refused

MEGABYTE = 1024 * 1024
MOST_BYTES = 20 * MEGABYTE
MOST_ROWS = 500_000


@dataclass(frozen=True, slots=True)
class Limits:
    most_bytes: int = MOST_BYTES
    most_rows: int = MOST_ROWS
    advice: str = "Split it into smaller files."


USUAL_LIMITS = Limits()


def refuse_if_too_large(
    size: int, limits: Limits = USUAL_LIMITS, *, what: str = "The file"
) -> None:
    if size > limits.most_bytes:
        raise Refused(f"{what} is over {limits.most_bytes // MEGABYTE} MB. {limits.advice}")


def refuse_if_too_long(rows: int, limits: Limits = USUAL_LIMITS) -> None:
    # One more, for the header.
    if rows > limits.most_rows + 1:
        raise Refused(f"The file has over {limits.most_rows:,} rows. {limits.advice}")
