"""Small word lists and random plays, shared by the solver's, analysis's and assistant's tests."""

from hypothesis import settings
from hypothesis import strategies as st

from wordded.deduction.knowledge import Hint, HintKind, Knowledge
from wordded.deduction.marks import Guess
from wordded.deduction.words import LENGTHS

# The same examples on every run, however busy the machine is.
repeatable = settings(derandomize=True, deadline=None, database=None, max_examples=40)

ATCH = ["batch", "catch", "hatch", "latch", "match", "patch", "watch"]


@st.composite
def crowded_words(draw, *, most=12):
    """Different words of one length, from so few letters that they overlap and repeat."""
    length = draw(st.sampled_from(LENGTHS))
    word = st.text("abcde", min_size=length, max_size=length)
    return draw(st.lists(word, min_size=3, max_size=most, unique=True))


@st.composite
def true_clues(draw, *, words, answer):
    """Wrong guesses and both kinds of hint, as the game would give them."""
    clues = []
    for _ in range(draw(st.integers(0, 4))):
        knowledge = Knowledge.from_clues(clues, length=len(answer))
        untried = min(set(answer) - set(knowledge.at_least), default=None)
        place = draw(st.integers(0, len(answer) - 1))
        word = draw(st.sampled_from([word for word in words if word != answer]))
        choices = [
            Guess.against(word=word, answer=answer),
            Hint(HintKind.LETTER, untried),
            Hint(HintKind.PLACE, answer[place], place),
        ]
        clues.append(choices[draw(st.sampled_from([0, 0, 1, 2]))])
    return clues
