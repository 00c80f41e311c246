"""What the rows so far leave possible, and what to try next."""

from collections.abc import Sequence, Set
from dataclasses import dataclass

from wordded.deduction.assistant.diagnosis import Diagnosis, diagnose
from wordded.deduction.assistant.evidence import Evidence
from wordded.deduction.assistant.rows import Row, check_length, rows_knowledge
from wordded.deduction.knowledge import Knowledge
from wordded.deduction.modes import Mode
from wordded.deduction.solver import Position, recommend
from wordded.deduction.word_list import WordList

SUGGESTIONS = 5


@dataclass(frozen=True, slots=True)
class Candidate:
    word: str
    chance: float


@dataclass(frozen=True, slots=True)
class Suggestion:
    word: str
    words_left: float
    """The mean number of candidates afterwards; a win leaves none."""
    may_win: bool


@dataclass(frozen=True, slots=True)
class Advice:
    knowledge: Knowledge
    candidates: tuple[Candidate, ...]
    """Every word that fits and is not a past answer, likeliest first."""
    set_aside: tuple[str, ...]
    """The past answers that fit."""
    suggestions: tuple[Suggestion, ...]
    diagnosis: Diagnosis | None
    """Why there are no candidates, when there are none."""


def advise(
    rows: Sequence[Row],
    *,
    word_list: WordList,
    past_answers: Set[str] = frozenset(),
    mode: Mode = Mode.NORMAL,
) -> Advice:
    """A word fits if it would have earned every known mark. The mode limits only suggestions."""
    check_length(rows, length=word_list.length)
    evidence = Evidence.gather(rows, word_list=word_list, past=past_answers)
    fitting, set_aside = evidence.divide(evidence.disagreements == 0)
    knowledge = rows_knowledge(rows, length=word_list.length)
    position = Position.among(fitting, word_list=word_list, mode=mode, knowledge=knowledge)
    chances = (position.weights / position.weights.sum()).tolist()
    return Advice(
        knowledge=knowledge,
        candidates=tuple(map(Candidate, word_list.spell(fitting), chances)),
        set_aside=word_list.spell(set_aside),
        suggestions=_suggestions(position, played={row.word for row in rows}),
        diagnosis=None if len(fitting) else diagnose(evidence),
    )


def _suggestions(position: Position, *, played: Set[str]) -> tuple[Suggestion, ...]:
    suggestions = []
    for option in recommend(position, count=SUGGESTIONS + len(played)):
        may_win = position.word_list.numbers[option.word] in position.candidates
        # A played word still looks informative while some of its tiles are unknown.
        if may_win or option.word not in played:
            suggestions.append(Suggestion(option.word, option.words_left, may_win))
    return tuple(suggestions[:SUGGESTIONS])
