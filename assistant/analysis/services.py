"""Works a play's analysis out once, and stores it where every worker can find it."""

import hashlib
from dataclasses import asdict
from typing import Any

from accounts.visitors import Visitor
from assistant.admission import ANALYSES_A_MINUTE, solver_turn
from assistant.models import StoredAnalysis
from assistant.vocabulary import Vocabulary
from game.models import Play
from game.rules.state import ModeChange, PlayState
from wordded import __version__
from wordded.deduction.analysis import Analysis, GuessAnalysis, SolverStep, analyse_play
from wordded.deduction.marks import Guess, Mark
from wordded.deduction.modes import Mode
from wordded.refusals import Refused


def analysis_get(*, visitor: Visitor, play: Play, state: PlayState) -> Analysis:
    if not state.is_over:
        raise Refused("The analysis would give the answer away. Solve or reveal it first.")
    vocabulary = Vocabulary.of_pack(play.round.pack)
    # The version is here because a release may change the method, or the stored shape.
    fingerprint = hashlib.sha256(repr((__version__, vocabulary)).encode()).hexdigest()
    if stored := StoredAnalysis.objects.filter(play=play, fingerprint=fingerprint).first():
        return _restored(stored.findings)
    with solver_turn(visitor, "analysis", a_minute=ANALYSES_A_MINUTE):
        analysis = analyse_play(
            state.clues,
            modes=_mode_at_each_guess(state, starting=Mode(play.starting_mode)),
            answer=play.revision.answer,
            word_list=vocabulary.word_list(),
        )
    StoredAnalysis.objects.update_or_create(
        play=play, defaults={"fingerprint": fingerprint, "findings": asdict(analysis)}
    )
    return analysis


def _mode_at_each_guess(state: PlayState, *, starting: Mode) -> list[Mode]:
    mode, modes = starting, []
    for move in state.moves:
        if isinstance(move, ModeChange):
            mode = move.mode
        elif isinstance(move, Guess):
            modes.append(mode)
    return modes


def _restored(findings: dict[str, Any]) -> Analysis:
    return Analysis(
        guesses=tuple(GuessAnalysis(**_typed(step)) for step in findings["guesses"]),
        solver_mode=Mode(findings["solver_mode"]),
        solver_path=tuple(SolverStep(**_typed(step)) for step in findings["solver_path"]),
    )


def _typed(step: dict[str, Any]) -> dict[str, Any]:
    """Gives back the types that JSON loses."""
    fields = {name: tuple(it) if isinstance(it, list) else it for name, it in step.items()}
    fields["guess"] = Guess(step["guess"]["word"], tuple(map(Mark, step["guess"]["marks"])))
    if "mode" in step:
        fields["mode"] = Mode(step["mode"])
    return fields
