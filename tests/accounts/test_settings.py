from functools import partial

import pytest
from django.core.exceptions import ImproperlyConfigured

from wordded import environment
from wordded.providers import configured_providers
from wordded.proxies import behind_proxies


def address_seen(peer, **headers):
    site = behind_proxies(lambda environ, start: environ["REMOTE_ADDR"], ["10.0.0.0/8"])
    return site({"REMOTE_ADDR": peer, **headers}, None)


def test_a_trusted_proxy_names_the_client_who_cannot_name_another(caplog):
    assert address_seen("10.0.0.1", HTTP_X_FORWARDED_FOR="192.0.2.9, 192.0.2.1") == "192.0.2.1"
    assert address_seen("192.0.2.1") == "192.0.2.1"
    assert caplog.messages == []


@pytest.mark.parametrize("header", ["HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP"])
def test_a_forgotten_proxy_is_ignored_and_reported_once(caplog, header):
    for _ in range(3):
        assert address_seen("172.17.0.1", **{header: "192.0.2.1"}) == "172.17.0.1"
    (warning,) = caplog.messages
    assert "172.17.0.1" in warning
    assert "WORDDED_TRUSTED_PROXIES" in warning


def test_a_provider_needs_both_its_keys(monkeypatch):
    assert configured_providers() == []
    monkeypatch.setenv("WORDDED_DISCORD_CLIENT_ID", "id")
    with pytest.raises(ImproperlyConfigured, match="WORDDED_DISCORD_CLIENT_SECRET"):
        configured_providers()
    monkeypatch.setenv("WORDDED_DISCORD_CLIENT_SECRET", "secret")
    assert [provider.origin for provider in configured_providers()] == ["https://discord.com"]


@pytest.mark.parametrize(
    ("read", "value"),
    [
        (lambda name: environment.choice(name, "open", "invitation"), "closed"),
        (partial(environment.duration, unit="hours", default=24), "9" * 20),
        (environment.geoip_database, "/no/such/file.mmdb"),
        (environment.geoip_database, __file__),
    ],
    ids=["no such choice", "too long", "no file", "not a database"],
)
def test_a_wrong_setting_is_named(monkeypatch, read, value):
    monkeypatch.setenv("WORDDED_EXAMPLE", value)
    with pytest.raises(ImproperlyConfigured, match="WORDDED_EXAMPLE must be"):
        read("WORDDED_EXAMPLE")
