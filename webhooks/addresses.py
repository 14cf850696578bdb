"""Where a webhook may point, and which addresses the site will connect to."""

import re
import socket
from concurrent.futures import Future
from ipaddress import IPv6Address, ip_address
from threading import Thread
from typing import Any
from urllib.parse import SplitResult, urlsplit

from django.conf import settings
from django.utils.translation import gettext as _
from requests import PreparedRequest, RequestException
from requests_hardened.ip_filter import InvalidIPAddress, get_ip_address

from accounts.refusals import Invalid

Place = tuple[socket.AddressFamily, Any]  # and what `connect` takes


def parse(url: str) -> SplitResult:
    """In ASCII, as it goes on the wire. It asks no DNS, and no message repeats the address."""
    malformed = Invalid(
        "bad_url", _("Write a whole address that starts with https:// or http://."), field="url"
    )
    if not re.fullmatch(r"https?://[^\s\\]+", url, re.IGNORECASE) or not url.isprintable():
        raise malformed
    try:
        request = PreparedRequest()
        request.prepare_url(url, None)
        parts = urlsplit(request.url or "")
        if "@" in urlsplit(url).netloc:
            message = _("Take the user name and password out of the address. The signature proves who calls.")
            raise Invalid("credentials_in_url", message, field="url")
        if urlsplit(url).port == 0 or not (parts.hostname or "").encode("idna"):
            raise malformed
    except (RequestException, ValueError):
        raise malformed from None
    return parts


def permitted_places(host: str, port: int, seconds: float) -> list[Place]:
    """The name is looked up once, and the caller connects to these very answers, so none can change."""
    answers: Future[list[Any]] = Future()

    def look_up() -> None:
        try:
            answers.set_result(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        except (OSError, ValueError):
            answers.set_result([])

    Thread(target=look_up, name="webhook-dns", daemon=True).start()  # the resolver takes no timeout
    return [(family, place) for family, *_rest, place in answers.result(seconds) if _permitted(place[0])]


def _permitted(answer: str) -> bool:
    address = ip_address(answer)
    if isinstance(address, IPv6Address):
        address = address.ipv4_mapped or address
    if any(address in network for network in settings.WEBHOOK_NETWORKS):
        return True
    # requests-hardened lets these by: fec0::/10, and the old ways to write IPv4 in IPv6, such as ::10.0.0.1.
    if address.is_reserved or (isinstance(address, IPv6Address) and address.is_site_local):
        return False
    try:
        get_ip_address(str(address), 0, allow_loopback=False)
    except (InvalidIPAddress, OSError):
        return False
    return True
