from game.rules import moves
from game.rules.state import PlayState
from wordded.deduction.knowledge import HintKind
from wordded.deduction.modes import Mode


def step(state, request, answer):
    """A request is a word, a hint kind, a mode, "rows" or "reveal"."""
    if isinstance(request, HintKind):
        move = moves.hint(state, request, answer=answer, choose=min)
    elif isinstance(request, Mode):
        move = moves.mode_change(state, request)
    elif request == "rows":
        move = moves.extra_rows(state)
    elif request == "reveal":
        move = moves.reveal(state)
    else:
        move = moves.guess(state, request, answer=answer, is_word=lambda word: word != "zzzzz")
    return state.after(move) if move else state


def play(*requests, answer="crane", mode=Mode.NORMAL):
    state = PlayState(len(answer), mode)
    for request in requests:
        state = step(state, request, answer)
    return state
