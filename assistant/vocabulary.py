"""Which words the solver thinks with. They never come from the answer pools or the schedule."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self
from uuid import UUID

from assistant.lists.selectors import list_stamp, listed_words
from assistant.models import OperatorList
from editorial.dictionary.live import accepts_american, current_lexicon, live_version
from editorial.models import Decision, DictionaryVersion, Pack
from wordded.deduction.word_list import WordList
from wordded.deduction.words import FAMILIAR, Entry, looks_plural

# Each length for the site and for the assistant, and two packs with words of their own.
LISTS_KEPT = 6


@dataclass(frozen=True)
class Vocabulary:
    """Names a word list without preparing it. Any change to the words gives another name."""

    length: int
    american: bool
    dictionary_stamp: UUID | None
    pack_words: tuple[str, ...] = ()
    own_list_stamp: UUID | None = None

    @classmethod
    def of_pack(cls, pack: Pack) -> Self:
        words = tuple(pack.words.values_list("word", flat=True))
        return cls(pack.length, accepts_american(pack), _dictionary_stamp(), pack_words=words)

    @classmethod
    def of_assistant(cls, *, length: int) -> Self:
        own = list_stamp(OperatorList.Kind.OWN_WORDS)
        return cls(length, american=True, dictionary_stamp=_dictionary_stamp(), own_list_stamp=own)

    def word_list(self) -> WordList:
        return _prepared(self)


def _dictionary_stamp() -> UUID | None:
    version = live_version()
    return version.stamp if version else None


@lru_cache(maxsize=LISTS_KEPT)
def _prepared(vocabulary: Vocabulary) -> WordList:
    # A word may be flagged before any dictionary lists it, and must stay unsaid even so.
    flagged = Decision.objects.filter(
        version__state=DictionaryVersion.State.LIVE, may_suggest=False
    )
    unsaid = set(flagged.values_list("word", flat=True))
    entries = (entry for entry in _entries(vocabulary) if entry.word not in unsaid)
    return WordList.from_entries(entries, length=vocabulary.length)


def _entries(vocabulary: Vocabulary) -> Iterator[Entry]:
    """A later entry for a word replaces an earlier one."""
    # Not the briefly cached lexicon, which could put the old words under the new stamp.
    lexicon, length = current_lexicon(), vocabulary.length

    def entry(word: str) -> Entry:
        return lexicon.entries.get(word) or Entry(word, plural=looks_plural(word))

    own = [word for word in listed_words(vocabulary.own_list_stamp) if len(word) == length]
    if own:
        yield from map(entry, own)
    else:
        yield from lexicon.accepted(american=vocabulary.american, length=length)
    for listed in map(entry, vocabulary.pack_words):
        familiarity = min(listed.familiarity, FAMILIAR)
        yield replace(listed, familiarity=familiarity, may_guess=True, may_answer=True)
