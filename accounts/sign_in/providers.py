"""The providers that the site offers, and which of them an account can sign in with."""

from dataclasses import dataclass

from allauth.socialaccount.models import SocialAccount
from django.conf import settings
from django.db import transaction
from django.urls import reverse

from accounts.models import User
from wordded.refusals import Refused

NAMES = {"github": "GitHub", "discord": "Discord", "google": "Google"}


@dataclass(frozen=True)
class Offer:
    id: str
    is_connected: bool

    @property
    def name(self) -> str:
        return NAMES[self.id]

    @property
    def url(self) -> str:
        return reverse(f"{self.id}_login")


def provider_identities(user: User) -> list[dict[str, str]]:
    return list(SocialAccount.objects.filter(user=user).values("provider", "uid"))


def provider_offers(user: User | None = None) -> list[Offer]:
    connected = {identity["provider"] for identity in provider_identities(user)} if user else set()
    return [Offer(id, id in connected) for id in settings.SOCIALACCOUNT_PROVIDERS]


@transaction.atomic
def provider_disconnect(*, user: User, provider: str) -> None:
    user = User.objects.select_for_update().get(pk=user.pk)
    others = [offer for offer in provider_offers(user) if offer.id != provider]
    if not user.has_usable_password() and not any(offer.is_connected for offer in others):
        raise Refused("That is your only way to sign in. Set a password first.")
    SocialAccount.objects.filter(user=user, provider=provider).delete()
