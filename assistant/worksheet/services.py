from dataclasses import dataclass

from accounts.visitors import Visitor
from assistant.admission import ADVICE_A_MINUTE, solver_turn
from assistant.lists.selectors import past_answers
from assistant.vocabulary import Vocabulary
from assistant.worksheet.sheet import Sheet
from wordded.deduction.assistant import Advice, advise
from wordded.deduction.modes import Mode


@dataclass(frozen=True)
class Consultation:
    advice: Advice
    past_fitting: frozenset[str]
    """The past answers that fit, whether they are shown or left out."""


def sheet_consult(*, visitor: Visitor, sheet: Sheet, mode: Mode, shows_past: bool) -> Consultation:
    """The sheet must have a locked row."""
    with solver_turn(visitor, "advice", a_minute=ADVICE_A_MINUTE):
        past = past_answers()
        advice = advise(
            sheet.evidence,
            word_list=Vocabulary.of_assistant(length=len(sheet.rows[0].word)).word_list(),
            past_answers=frozenset() if shows_past else past,
            mode=mode,
        )
    fitting = [*advice.set_aside, *(candidate.word for candidate in advice.candidates)]
    return Consultation(advice, past_fitting=past.intersection(fitting))
