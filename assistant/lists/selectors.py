from datetime import timedelta, timezone
from functools import lru_cache
from uuid import UUID

from django.utils.timezone import localdate

from assistant.models import OperatorList
from editorial.models import Edition

LAST_TIME_ZONE = timezone(timedelta(hours=-12))


def past_answers() -> frozenset[str]:
    """An edition counts only once nobody can still be playing it, or its absence would tell."""
    ended = Edition.objects.filter(date__lt=localdate(timezone=LAST_TIME_ZONE))
    loaded = listed_words(list_stamp(OperatorList.Kind.PAST_ANSWERS))
    return loaded.union(ended.order_by().values_list("revision__answer", flat=True))


def list_stamp(kind: OperatorList.Kind) -> UUID | None:
    return OperatorList.objects.filter(kind=kind).values_list("stamp", flat=True).first()


@lru_cache(maxsize=len(OperatorList.Kind) + 1)
def listed_words(stamp: UUID | None) -> frozenset[str]:
    if stamp is None:
        return frozenset()
    texts = OperatorList.objects.filter(stamp=stamp).values_list("words", flat=True)
    return frozenset(" ".join(texts).split())
