"""Removes what has expired. Each function returns how many rows went."""

import time
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db.models import Q
from django.utils import timezone

from accounts.models import FailureCount, Link, ModerationEntry, RateCounter, SignInAttempt

KEPT_FOR = timedelta(days=30)
"""The privacy page promises this."""


def prune_links() -> int:
    """Using a link expires it. Staff can look it up for a while afterwards."""
    return Link.objects.filter(expires_at__lt=timezone.now() - KEPT_FOR).delete()[0]


def prune_sign_in_records() -> int:
    """Forgets addresses. A ban that is still running stays."""
    now = timezone.now()
    long_ago = now - KEPT_FOR
    lifts = ModerationEntry.objects.filter(action=ModerationEntry.Action.BAN_LIFTED)
    lifts.filter(created_at__lt=long_ago).exclude(detail="").update(detail="")
    counts = FailureCount.objects.filter(
        Q(banned_until=None) | Q(banned_until__lte=now), failed_at__lt=long_ago
    )
    return counts.delete()[0] + SignInAttempt.objects.filter(made_at__lt=long_ago).delete()[0]


def prune_rate_counters() -> int:
    return RateCounter.objects.filter(resets_at__lte=time.time()).delete()[0]


def prune_sessions() -> int:
    return Session.objects.filter(expire_date__lt=timezone.now()).delete()[0]
