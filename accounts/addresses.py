from ipaddress import IPv6Address, IPv6Network, ip_address

from django.http import HttpRequest

UNKNOWN = "unknown"


def client_address(request: HttpRequest) -> str:
    address: str = request.META.get("REMOTE_ADDR", "")
    return address.removeprefix("::ffff:") if "." in address else address


def client_network(request: HttpRequest) -> str:
    return network_of(client_address(request))


def network_of(text: str) -> str:
    """The address to count against. One IPv6 customer holds a whole /64."""
    try:
        address = ip_address(text)
    except ValueError:
        return UNKNOWN
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return str(address)
