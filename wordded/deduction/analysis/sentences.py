"""One plain sentence about a guess."""

from collections.abc import Iterator, Sequence

from wordded.deduction.knowledge import Clue, Knowledge
from wordded.deduction.marks import Guess, Mark
from wordded.deduction.phrases import copies, counted
from wordded.deduction.solver import Option

ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
# From this skill up, a word that can't be the answer is taken for a probe, not a slip.
STRONG_SKILL = 85


def guess_sentence(
    guess: Guess,
    *,
    earlier: Sequence[Clue],
    before: int,
    after: int,
    skill: int | None,
    chosen: Option,
    best: Option,
) -> str:
    if guess.is_correct:
        if before == 1:
            return "You found the only word left."
        return f"You picked the answer from {counted(before, 'word')}."
    oversight = next(oversights(guess.word, earlier=earlier), None)
    if oversight and (skill is None or skill < STRONG_SKILL):
        return f"You already knew that {oversight}."
    if skill is None:
        return f"Your opener left {after:,} of {counted(before, 'word')}."
    if before == 1:
        return f"Only {best.word.upper()} was left."
    if skill >= STRONG_SKILL and oversight:
        return "It couldn’t be the answer, but it was a good way to tell the words apart."
    return _comparison(chosen, best=best, strong=skill >= STRONG_SKILL)


def oversights(word: str, *, earlier: Sequence[Clue]) -> Iterator[str]:
    """Each thing already known that stops this word being the answer."""
    knowledge = Knowledge.from_clues(earlier, length=len(word))
    guesses = [clue for clue in earlier if isinstance(clue, Guess)]
    if any(guess.word == word for guess in guesses):
        yield f"{word.upper()} wasn’t the answer"
    for place, letter in sorted(knowledge.placed.items()):
        if word[place] != letter:
            yield f"the {ORDINALS[place]} letter was {letter.upper()}"
    for letter in word:
        most = knowledge.at_most.get(letter, len(word))
        if most == 0:
            yield f"there was no {letter.upper()}"
        elif word.count(letter) > most:
            yield f"there {'was' if most == 1 else 'were'} only {copies(most, letter)}"
    # Knowledge forgets where a spare copy was marked absent, but that rules out the place too.
    for place, letter in enumerate(word):
        if any(g.word[place] == letter and g.marks[place] is not Mark.CORRECT for g in guesses):
            yield f"{letter.upper()} wasn’t {ORDINALS[place]}"
    for letter, least in knowledge.at_least.items():
        if word.count(letter) < least:
            needed = copies(least, letter) if least > 1 else letter.upper()
            yield f"the answer contained {needed}"


def _comparison(chosen: Option, *, best: Option, strong: bool) -> str:
    if chosen.cost <= best.cost:
        return "The solver found nothing better."
    rival = best.word.upper()
    if strong:
        return f"A strong guess, and close to the solver’s {rival}."
    ours, theirs = round(chosen.words_left), max(round(best.words_left), 1)
    if theirs < ours:
        return f"{rival} should have left about {counted(theirs, 'word')}, against your {ours:,}."
    return f"{rival} should have found the answer sooner, on average."
