"""Bans on signing in, by address and by account. Only a success resets a count."""

import logging
from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts import rights
from accounts.addresses import UNKNOWN, network_of
from accounts.models import FailureCount, ModerationEntry, SignInAttempt, User
from accounts.moderation import moderation_record
from wordded.proxies import is_within
from wordded.refusals import Refused

logger = logging.getLogger(__name__)

Outcome = SignInAttempt.Outcome


@transaction.atomic
def attempt_begin(*, address: str, user: User | None) -> SignInAttempt | None:
    """Returns None if a password may not be tried.

    The attempt counts as a failure until it succeeds, so racing requests get no extra guesses.
    """
    counts = []
    # The account's count comes second, so a banned address can't run it up.
    for subject in (_address_subject(address), {"user": user} if user else None):
        if subject:
            count, _ = FailureCount.objects.select_for_update().get_or_create(**subject)
            if count.is_banned:
                _log_refusal(address, user, count)
                return None
            counts.append(count)
    for count in counts:
        _add_failure(count)
    return _log(address, user, Outcome.FAILED)


@transaction.atomic
def attempt_succeed(*, attempt: SignInAttempt) -> None:
    attempt.outcome = Outcome.SUCCEEDED
    attempt.save(update_fields=["outcome"])
    FailureCount.objects.filter(network=attempt.network).delete()
    if attempt.user:
        FailureCount.objects.filter(user=attempt.user).delete()


def success_record(*, address: str, user: User) -> None:
    """For a sign-in that needed no password: by a provider, or by a reset link."""
    attempt_succeed(attempt=_log(address, user, Outcome.SUCCEEDED))


def address_admit(*, address: str, user: User | None) -> bool:
    """Whether a provider's sign-in may go ahead. Nothing was guessed, so nothing is counted."""
    subject = _address_subject(address)
    count = FailureCount.objects.filter(**subject).first() if subject else None
    if count and count.is_banned:
        _log_refusal(address, user, count)
        return False
    return True


def failure_count_find(address_or_username: str) -> FailureCount:
    network = network_of(address_or_username.removesuffix("/64"))
    count = None
    if network != UNKNOWN:
        count = FailureCount.objects.filter(network=network).first()
    elif user := User.named(address_or_username):
        count = FailureCount.objects.filter(user=user).first()
    if count is None:
        raise Refused(f"No failed sign-ins are held against {address_or_username!r}.")
    return count


@transaction.atomic
def ban_lift(*, actor: rights.Actor, count: FailureCount, reason: str) -> None:
    rights.require(actor, rights.LIFT_BANS)
    moderation_record(actor, ModerationEntry.Action.BAN_LIFTED, reason=reason, detail=str(count))
    count.delete()


def _address_subject(address: str) -> dict[str, object] | None:
    is_exempt = is_within(address, settings.SIGN_IN_ALLOW_LIST)
    return None if is_exempt else {"network": network_of(address)}


def _add_failure(count: FailureCount) -> None:
    allowed: int = settings.FAILURES_PER_ADDRESS if count.network else settings.FAILURES_PER_ACCOUNT
    ban: timedelta = settings.ADDRESS_BAN if count.network else settings.ACCOUNT_BAN
    count.failures += 1
    count.failed_at = timezone.now()
    if count.failures >= allowed:
        count.banned_until = count.failed_at + ban
    count.save()


def _log(address: str, user: User | None, outcome: SignInAttempt.Outcome) -> SignInAttempt:
    return SignInAttempt.objects.create(network=network_of(address), user=user, outcome=outcome)


def _log_refusal(address: str, user: User | None, ban: FailureCount) -> None:
    outcome = Outcome.ADDRESS_BANNED if ban.network else Outcome.ACCOUNT_BANNED
    logger.warning("Sign-in from %s. %s.", _log(address, user, outcome).network, outcome.label)
