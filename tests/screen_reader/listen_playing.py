"""Each step fails unless Orca says the words in `until`. Standard word 1 is COMET."""

from tests.screen_reader.orca import CUT_OFF

ROUND = "/rounds/standard-1/"
TRACE = (
    "Trace: T, elsewhere; R, no further copy; A, no further copy; C, elsewhere; E, elsewhere. "
    "5 guesses left."
)


def test_a_refusal_a_hint_and_a_win(visit, orca):
    if "Standard word 1" not in visit(ROUND):
        # Orca sometimes skips the title as its first page loads.
        orca.press("Tab", until="Enter")
        assert "Standard word 1" in orca.press("shift+Tab", until="Your guess")

    refusal = orca.enter("tracz", until="TRACZ is not in the dictionary.")
    assert refusal.count("dictionary") == 1
    orca.press("BackSpace", until="z")
    assert orca.enter("e", until=TRACE) == TRACE

    orca.press("shift+Tab", until="What I know")
    assert "C, not 4th; E, not 5th; T, not 1st" in orca.press("Return", until="Absent")
    orca.press("Escape", until="What I know")

    orca.press("shift+Tab", until="Normal mode")
    orca.press("shift+Tab", until="Hint")
    orca.press("Return", until="Any hint marks this play as assisted")
    orca.press("Tab", until="A letter you have not tried")
    orca.press("Tab", until="The first letter")
    hint = orca.press("Return", until="Hint: The 1st letter is C.")
    assert "Your guess" in hint
    assert hint.count("1st letter") == 1

    orca.type("comet")
    win = orca.press("Return", until="Comet: C, correct place")
    assert win.count("Solved in 2") == 1
    assert CUT_OFF not in win
    orca.press("Down", until="The answer is")


def test_running_out_and_going_on(visit, orca, window):
    visit(ROUND)
    window.keyboard.type("slate\nshape\nbrave\ngrape\nplane\n")
    orca.listen("5 guesses", until="1 guess left.")
    last = orca.enter("flame", until="Flame: F, no further copy")
    assert "Not solved" in last
    assert CUT_OFF not in last

    orca.press("Tab", until="Take three extra rows")
    assert "Your guess" in orca.press("Return", until="Three extra rows added.")
    orca.enter("crane", until="2 guesses left.")


def test_coming_back_and_revealing_the_answer(visit, orca):
    visit(ROUND)
    orca.enter("trace", until=TRACE)
    assert f"Last guess: {TRACE}" in visit(ROUND)

    orca.press("Tab", until="Enter")
    keys = orca.press("Up", until="untried")
    assert "A, absent" in keys

    for stop in ("Your guess", "What I know", "Normal mode", "Hint"):
        orca.press("shift+Tab", until=stop)
    orca.press("Return", until="Take a hint")
    for stop in ("A letter you have not tried", "The first letter", "This ends the play"):
        orca.press("Tab", until=stop)
    assert "Revealed" in orca.press("Return", until="The answer is revealed.")


def test_offline_practice(visit, orca):
    assert "practice" in visit("/offline/")
    orca.enter("zzzzz", until="ZZZZZ is not in the dictionary.")
    orca.press("shift+Tab", until="What I know")
    orca.press("shift+Tab", until="Word length")
    orca.press("shift+Tab", until="Reveal")
    orca.press("Return", until="Give up?")
    orca.press("Tab", until="Reveal the answer")
    assert "Revealed" in orca.press("Return", until="The answer is revealed.")
