"""Looks an address up in the operator's own database. No address leaves the machine."""

import logging
from functools import cache
from ipaddress import ip_network
from typing import Any

import maxminddb
from django.conf import settings

logger = logging.getLogger(__name__)


@cache
def _reader(path: str) -> maxminddb.Reader:
    # The file is mapped, so workers share the few pages that they read.
    return maxminddb.open_database(path)


def zone_of(address: str) -> str:
    """The time zone of an address or network, or "" if it isn't known."""
    if not settings.GEOIP_DATABASE:
        return ""
    try:
        record: Any = _reader(settings.GEOIP_DATABASE).get(ip_network(address).network_address)
        return str(record["location"]["time_zone"])
    except (ValueError, KeyError, TypeError):
        return ""
    except (OSError, maxminddb.InvalidDatabaseError) as error:
        logger.error("Can't read WORDDED_GEOIP_DATABASE: %s", error)
        return ""
