"""Numbers and lists as they read in a sentence."""

from collections.abc import Sequence

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}


def number_word(number: int) -> str:
    return _NUMBERS[number] if number < len(_NUMBERS) else f"{number:,}"


def counted(number: int, noun: str, plural: str = "") -> str:
    """Such as "1 hint" and "2 hints"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def place_name(place: int) -> str:
    """Such as "2nd", for a place in a word counted from 0."""
    return f"{place + 1}{_SUFFIXES.get(place + 1, 'th')}"


def copies(number: int, letter: str) -> str:
    """Such as "one C" and "two Cs"; but "two A’s", since As, Is and Us read as words."""
    plural = "’s" if letter.upper() in "AIU" else "s"
    return f"{number_word(number)} {letter.upper()}{'' if number == 1 else plural}"


def joined(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}"
