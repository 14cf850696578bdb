"""Whose request it is, for every limit that goes by address."""

import re
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from django.conf import settings
from django.http import HttpRequest

UNKNOWN = "0.0.0.0"
_WITH_PORT = re.compile(r"\[(.+)\](?::\d+)?|([\d.]+):\d+")


def client_address(request: HttpRequest) -> str:
    """Each trusted proxy adds its caller to X-Forwarded-For. Whatever is left of those, the client wrote."""
    hops = request.headers.get("X-Forwarded-For", "").split(",")
    forwarded = hops[-settings.TRUSTED_PROXIES] if 0 < settings.TRUSTED_PROXIES <= len(hops) else ""
    address = _read(forwarded) or _read(request.META.get("REMOTE_ADDR", ""))
    if isinstance(address, IPv6Address):  # a household has a whole /64
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False).network_address)
    return str(address or UNKNOWN)


def _read(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    if found := _WITH_PORT.fullmatch(text):
        text = found[1] or found[2]
    try:
        return ip_address(text)
    except ValueError:
        return None
