import pytest

from tests.security.world import World
from wordded.providers import SCOPES, configured_providers


@pytest.fixture
def world(site, settings, monkeypatch):
    settings.RATE_LIMITS = False
    # No address in the tables carries a code to exchange, so no provider is ever called.
    for provider in SCOPES:
        for key in ("ID", "SECRET"):
            monkeypatch.setenv(f"WORDDED_{provider.upper()}_CLIENT_{key}", "unused")
    settings.SOCIALACCOUNT_PROVIDERS = {p.id: p.allauth_settings for p in configured_providers()}
    return World()
