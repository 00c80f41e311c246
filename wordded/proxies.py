"""Settles REMOTE_ADDR once, so that nothing else needs to read forwarding headers."""

import logging
from collections.abc import Iterable, Sequence
from contextlib import suppress
from ipaddress import ip_address, ip_network
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.conf import settings
from django.core.cache import cache
from granian.utils.proxies import wrap_wsgi_with_proxy_headers

logger = logging.getLogger(__name__)

FORWARDING_HEADERS = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP")
SECONDS_BETWEEN_WARNINGS = 60 * 60
WARNING_KEY = "wordded.proxy_warning"
"""In `request.META`, if this request was forwarded by a stranger."""


def is_within(address: str, networks: Iterable[str]) -> bool:
    with suppress(ValueError):
        return any(ip_address(address) in ip_network(network) for network in networks)
    return False


def behind_proxies(site: WSGIApplication, trusted: Sequence[str]) -> WSGIApplication:
    proxied: WSGIApplication = wrap_wsgi_with_proxy_headers(site, trusted_hosts=list(trusted))

    def application(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        if settings.HTTPS:
            # Unless a trusted proxy says otherwise, or a forgotten one would cause a redirect loop.
            environ["wsgi.url_scheme"] = "https"
        peer = environ.get("REMOTE_ADDR", "")
        if any(name in environ for name in FORWARDING_HEADERS) and not is_within(peer, trusted):
            environ[WARNING_KEY] = warning = (
                f"Forwarding headers from {peer} were ignored. If that is your proxy, add it to "
                "WORDDED_TRUSTED_PROXIES: until then everyone shares its address, and a few "
                "wrong passwords ban them all from signing in."
            )
            if cache.add(WARNING_KEY, True, SECONDS_BETWEEN_WARNINGS):
                logger.warning(warning)
        return proxied(environ, start_response)

    return application
