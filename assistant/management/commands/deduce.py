from argparse import ArgumentParser
from typing import Any

from assistant.lists.selectors import past_answers
from assistant.vocabulary import Vocabulary
from wordded import commands
from wordded.deduction.assistant import Cause, Diagnosis, RowRefused, advise, parse_rows
from wordded.deduction.phrases import counted
from wordded.refusals import Refused


class Command(commands.SiteCommand):
    help = "Print the words that fit some marked guesses, likeliest first."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "rows",
            nargs="+",
            metavar="WORD:MARKS",
            help="such as eerie:aaeac, with c correct, e elsewhere, a absent, and ? or . unknown",
        )
        parser.add_argument("--include-past", action="store_true", help="list past answers too")

    def handle(self, *args: Any, include_past: bool, **options: Any) -> None:
        try:
            rows = parse_rows(options["rows"])
        except RowRefused as refusal:
            raise Refused(f"{refusal}.") from refusal
        advice = advise(
            rows,
            word_list=Vocabulary.of_assistant(length=len(rows[0].word)).word_list(),
            past_answers=frozenset() if include_past else past_answers(),
        )
        if advice.diagnosis:
            raise Refused(_explanation(advice.diagnosis))
        for candidate in advice.candidates:
            self.stdout.write(candidate.word)
        if advice.set_aside:
            left_out = counted(len(advice.set_aside), "past answer")
            self.note(f"Left out {left_out}. Add --include-past to list every word.")


def _explanation(diagnosis: Diagnosis) -> str:
    lines = [diagnosis.sentence]
    if diagnosis.cause is Cause.ONLY_PAST_ANSWERS:
        lines.append("Add --include-past to list past answers.")
    if diagnosis.repairs:
        lines.append("One change would bring words back:")
        lines += (f"  {repair.change}: {repair.gain}." for repair in diagnosis.repairs)
    return "\n".join(lines)
