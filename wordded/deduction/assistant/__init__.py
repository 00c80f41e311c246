"""Help with a word game played anywhere else, from marks that may be partial or mistaken."""

from wordded.deduction.assistant.advice import Advice, Candidate, Suggestion, advise
from wordded.deduction.assistant.diagnosis import Cause, Diagnosis, Repair
from wordded.deduction.assistant.rows import Row, RowRefused, Tile, parse_row, parse_rows

__all__ = [
    "Advice",
    "Candidate",
    "Cause",
    "Diagnosis",
    "Repair",
    "Row",
    "RowRefused",
    "Suggestion",
    "Tile",
    "advise",
    "parse_row",
    "parse_rows",
]
