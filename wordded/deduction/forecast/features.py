"""The numbers that the forecast blends."""

from math import log

from wordded.deduction.forecast.crowd import CrowdResult
from wordded.deduction.forecast.spelling import Spelling
from wordded.deduction.words import Entry


def word_features(entry: Entry, *, crowd: CrowdResult, spelling: Spelling) -> dict[str, float]:
    """Shares are used in place of counts, so that a fit to five letters can carry over to six."""
    word = entry.word
    return {
        "crowd_guesses": crowd.mean_guesses,
        "found_by_opener": crowd.found_by_opener,
        "placed_by_second_guess": crowd.placed_by_second_guess,
        "familiarity": entry.familiarity,
        "repeated_letters": len(word) - len(set(word)),
        "pair_commonness": spelling.pair_commonness(word),
        "rarest_letter_commonness": log(min(spelling.letter_shares(word).values())),
        "ends_in_er": word.endswith("er"),
        "ends_in_y": word.endswith("y"),
    }
