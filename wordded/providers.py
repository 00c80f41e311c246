"""The sign-in providers whose keys are in the environment."""

from dataclasses import dataclass
from typing import Any

from django.core.exceptions import ImproperlyConfigured

from wordded import environment as env

# The least that each will give. We need to know only that it is the same person as last time.
SCOPES = {"github": [], "discord": ["identify"], "google": ["openid"]}
ORIGINS = {
    "github": "https://github.com",
    "discord": "https://discord.com",
    "google": "https://accounts.google.com",
}


@dataclass(frozen=True)
class Provider:
    id: str
    origin: str
    allauth_settings: dict[str, Any]


def configured_providers() -> list[Provider]:
    return [provider for id in SCOPES if (provider := _provider(id))]


def _provider(id: str) -> Provider | None:
    names = [f"WORDDED_{id.upper()}_CLIENT_{part}" for part in ("ID", "SECRET")]
    client_id, secret = map(env.text, names)
    if not client_id and not secret:
        return None
    if not client_id or not secret:
        raise ImproperlyConfigured(f"Set both {' and '.join(names)}, or neither.")
    options = {
        "APP": {"client_id": client_id, "secret": secret},
        "SCOPE": SCOPES[id],
        "OAUTH_PKCE_ENABLED": True,
    }
    if id == "github" and (enterprise := env.origin("WORDDED_GITHUB_URL")):
        return Provider(id, enterprise.geturl(), options | {"GITHUB_URL": enterprise.geturl()})
    return Provider(id, ORIGINS[id], options)
