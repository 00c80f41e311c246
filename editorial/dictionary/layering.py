"""Works out a version's words from its base list and decisions, and makes a version live."""

from dataclasses import dataclass, fields, replace
from typing import NamedTuple

from editorial.models import Decision, DictionaryVersion, Word
from wordded.caching import forget_on_commit
from wordded.deduction.words import Entry, looks_plural

ADDED_BY_DECISION = "Added by decision"
WORDS_PER_STATEMENT = 500


class Listing(NamedTuple):
    """What a base list says of a word."""

    familiarity: int
    american: bool
    plural: bool
    source: str


@dataclass(frozen=True, slots=True)
class SourcedEntry(Entry):
    source: str = ADDED_BY_DECISION


class Switch(NamedTuple):
    """The live words, and those that a version would put in their place."""

    version: DictionaryVersion
    before: dict[str, SourcedEntry]
    after: dict[str, SourcedEntry]


COLUMNS = [field.name for field in fields(SourcedEntry)]


def listings(version: DictionaryVersion) -> dict[str, Listing]:
    return {word: Listing(*values) for word, values in version.base.words.items()}


def listed_entry(version: DictionaryVersion, word: str) -> SourcedEntry | None:
    values = version.base.words.get(word)
    return SourcedEntry(word, **Listing(*values)._asdict()) if values else None


def version_words(
    version: DictionaryVersion, *, with_decisions: bool = True
) -> dict[str, SourcedEntry]:
    words = {
        word: SourcedEntry(word, **listing._asdict()) for word, listing in listings(version).items()
    }
    for decision in version.decisions.all() if with_decisions else ():
        if decided := apply_decision(decision, words.get(decision.word)):
            words[decision.word] = decided
    return words


def apply_decision(decision: Decision, listed: SourcedEntry | None) -> SourcedEntry | None:
    """Flags on a word that no list holds do nothing, until an import brings the word in."""
    if decision.familiarity is not None:
        listed = listed or SourcedEntry(decision.word, plural=looks_plural(decision.word))
        listed = replace(listed, familiarity=decision.familiarity, american=False)
    return listed and replace(
        listed,
        may_guess=decision.may_guess,
        may_answer=decision.may_answer,
        may_suggest=decision.may_suggest,
    )


def live_words() -> dict[str, SourcedEntry]:
    return {row[0]: SourcedEntry(*row) for row in Word.objects.values_list(*COLUMNS)}


def switch_to(version: DictionaryVersion) -> Switch:
    return Switch(version, before=live_words(), after=version_words(version))


def make_live(switch: Switch) -> None:
    version, before, after = switch
    outdated = [word for word, entry in before.items() if after.get(word) != entry]
    for start in range(0, len(outdated), WORDS_PER_STATEMENT):
        Word.objects.filter(word__in=outdated[start : start + WORDS_PER_STATEMENT]).delete()
    Word.objects.bulk_create(
        (_row(entry) for word, entry in after.items() if before.get(word) != entry),
        batch_size=WORDS_PER_STATEMENT,
    )
    states = DictionaryVersion.State
    DictionaryVersion.objects.filter(state=states.LIVE).update(state=states.EARLIER)
    version.state = states.LIVE
    version.save()
    forget_on_commit()


def _row(entry: SourcedEntry) -> Word:
    return Word(**{column: getattr(entry, column) for column in COLUMNS})
