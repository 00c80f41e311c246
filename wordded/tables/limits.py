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

    def refuse_if_too_large(self, size: int, *, what: str = "The file") -> None:
        if size > self.most_bytes:
            raise Refused(f"{what} is over {self.most_bytes // MEGABYTE} MB. {self.advice}")

    def refuse_if_too_long(self, rows: int) -> None:
        # One more, for the header.
        if rows > self.most_rows + 1:
            raise Refused(f"The file has over {self.most_rows:,} rows. {self.advice}")


USUAL_LIMITS = Limits()
