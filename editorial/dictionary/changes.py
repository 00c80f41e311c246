"""How one version's words differ from another's, in words that an editor can read."""

from collections.abc import Mapping
from dataclasses import dataclass, fields

from editorial.dictionary.layering import SourcedEntry, live_words, version_words
from editorial.models import DictionaryVersion
from wordded.deduction.words import Entry

FLAG_PHRASES = {
    "may_guess": ("may be guessed", "may not be guessed"),
    "may_answer": ("may be an answer", "may not be an answer"),
    "may_suggest": ("may be suggested", "may not be suggested"),
    "american": ("counts as American", "counts as British"),
    "plural": ("is a plain plural", "is not a plain plural"),
}


@dataclass(frozen=True)
class Change:
    word: str
    before: Entry | None
    after: Entry | None
    reason: str = ""

    @property
    def kind(self) -> str:
        was, now = (bool(entry and entry.may_guess) for entry in (self.before, self.after))
        return "changed" if was == now else "added" if now else "removed"

    @property
    def detail(self) -> str:
        if self.after is None or self.kind == "removed":
            return ""
        before = self.before or Entry(self.word, familiarity=0)
        parts = [
            phrases[0] if getattr(self.after, name) else phrases[1]
            for name, phrases in FLAG_PHRASES.items()
            if getattr(self.after, name) != getattr(before, name)
        ]
        if self.after.familiarity != before.familiarity:
            was = f", was {before.familiarity}" if self.before else ""
            parts.append(f"familiarity {self.after.familiarity}{was}")
        return "; ".join(parts)


def version_changes(version: DictionaryVersion) -> list[Change]:
    """What a live version changed when it came in; what any other would change now."""
    if version.state != DictionaryVersion.State.LIVE:
        before = live_words()
    elif version.previous:
        before = version_words(version.previous)
    else:
        # The first version has nothing before it, so show what its decisions did to its list.
        before = version_words(version, with_decisions=False)
    reasons = dict(version.decisions.values_list("word", "reason"))
    return changes_between(before, version_words(version), reasons)


def changes_between(
    before: Mapping[str, SourcedEntry],
    after: Mapping[str, SourcedEntry],
    reasons: Mapping[str, str],
) -> list[Change]:
    return [
        Change(word, before.get(word), after.get(word), reasons.get(word, ""))
        for word in sorted({*before, *after})
        if _differ(before.get(word), after.get(word))
    ]


def _differ(before: Entry | None, after: Entry | None) -> bool:
    """Where a word came from is no change to a player."""
    if before is None or after is None or before == after:
        return before != after
    return any(getattr(before, field.name) != getattr(after, field.name) for field in fields(Entry))
