"""Prepares a dictionary once, then forecasts any word."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordded.deduction.forecast.crowd import Crowd
from wordded.deduction.forecast.features import word_features
from wordded.deduction.forecast.model import Model
from wordded.deduction.forecast.reasons import Reason, word_extrapolations, word_reasons
from wordded.deduction.forecast.spelling import Spelling
from wordded.deduction.forecast.vocabulary import Vocabulary
from wordded.deduction.phrases import joined, number_word
from wordded.deduction.words import LENGTHS, Entry, fold, is_letters, looks_plural

_FEWEST_GUESSES, _MOST_GUESSES = 1.0, 7.0


@dataclass(frozen=True, slots=True)
class Forecast:
    word: str
    expected_guesses: float
    """The mean in normal mode, a loss counting 7, to two decimal places."""
    reasons: tuple[Reason, ...]
    extrapolations: tuple[str, ...]
    """Sentences on how the word differs from those that the model was fitted to."""


class Forecaster:
    """Never changes, so threads can share one. Make another when the dictionary changes."""

    def __init__(self, entries: Iterable[Entry], *, model: Model | None = None) -> None:
        self.model = model or Model.load()
        self._entries = {entry.word: entry for entry in entries}
        guessable = [entry for entry in self._entries.values() if entry.may_guess]
        self._spellings = {length: Spelling(guessable, length=length) for length in LENGTHS}
        self._crowds = {
            length: Crowd(
                Vocabulary(guessable, length=length), openers=self.model.openers_of(length)
            )
            for length in LENGTHS
        }

    def forecast(self, word: str) -> Forecast:
        """Raises ValueError, with a message fit to show, unless the word could be an answer."""
        folded = fold(word)
        if not is_letters(folded) or len(folded) not in LENGTHS:
            lengths = joined([number_word(length) for length in LENGTHS], "or")
            raise ValueError(f"“{word}” is not a word of {lengths} letters")
        entry = self._entries.get(folded) or Entry(folded, plural=looks_plural(folded))
        crowd = self._crowds[len(folded)].play(entry)
        spelling = self._spellings[len(folded)]
        guesses = self.model.predict(word_features(entry, crowd=crowd, spelling=spelling))
        return Forecast(
            word=folded,
            expected_guesses=round(min(max(guesses, _FEWEST_GUESSES), _MOST_GUESSES), 2),
            reasons=word_reasons(entry, crowd=crowd, spelling=spelling),
            extrapolations=tuple(word_extrapolations(entry, listed=folded in self._entries)),
        )
