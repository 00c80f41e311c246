from collections.abc import Collection, Iterable


def drawable(pool: Collection[str], *, played: Iterable[str]) -> list[str]:
    """The answers that may come next: none again until all are seen, and none twice running."""
    unseen, last = set(pool), None
    for last in played:
        unseen.discard(last)
        unseen = unseen or set(pool)
    return sorted(unseen - {last} or unseen)
