"""One POST, bounded in time and in bytes.

Not through a `requests` session, which takes proxies from the environment, reads the whole body of a redirect
that it does not follow, can log the address, and has no total timeout.
"""

import json
import math
import socket
import ssl
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, timedelta
from email.utils import parsedate_to_datetime
from functools import cache
from http import HTTPStatus
from http.client import HTTPConnection, HTTPException, HTTPResponse
from threading import Timer
from urllib.parse import SplitResult

from django.utils import timezone
from requests.utils import DEFAULT_CA_BUNDLE_PATH

from webhooks.addresses import Place, parse, permitted_places
from webhooks.models import Fault

SECONDS = 15.0  # for the whole call, from the DNS to the last byte
MOST_BYTES = 4096  # of a body, and only a 429's is read
LONGEST_WAIT = timedelta(days=1)


@dataclass(frozen=True)
class Answer:
    status: int | None = None
    fault: str = ""  # if there is no status
    wait: timedelta = timedelta()  # what its Retry-After asked for

    @property
    def accepted(self) -> bool:
        return self.status is not None and 200 <= self.status < 300


def post(url: str, body: bytes, headers: dict[str, str]) -> Answer:
    deadline = time.monotonic() + SECONDS
    try:
        answer = _exchange(parse(url), body, headers, deadline)
    except TimeoutError:
        answer = Answer(fault=Fault.TIMEOUT)
    except ssl.SSLCertVerificationError:
        answer = Answer(fault=Fault.CERTIFICATE)
    except (OSError, HTTPException, ValueError):
        answer = Answer(fault=Fault.CONNECTION)
    # A connection that was cut at the deadline looks as if the other end had closed it.
    return answer if time.monotonic() < deadline else Answer(fault=Fault.TIMEOUT)


def _exchange(url: SplitResult, body: bytes, headers: dict[str, str], deadline: float) -> Answer:
    host, secure = url.hostname or "", url.scheme == "https"
    port = url.port or (443 if secure else 80)
    if not (places := permitted_places(host, port, SECONDS)):
        return Answer(fault=Fault.ADDRESS)
    with ExitStack() as stack:
        line = stack.enter_context(_connect(places, deadline))
        stack.enter_context(_cut_at(deadline, line))
        if secure:
            line = stack.enter_context(_tls().wrap_socket(line, server_hostname=host.rstrip(".")))
        connection = stack.enter_context(closing(HTTPConnection(host, port)))
        connection.sock, connection.auto_open = line, 0
        target = f"{url.path}?{url.query}" if url.query else url.path
        connection.request("POST", target, body, {"Host": url.netloc, "Connection": "close", **headers})
        response = stack.enter_context(connection.getresponse())
        return Answer(response.status, wait=_wait_asked(response))


def _connect(places: list[Place], deadline: float) -> socket.socket:
    """To the first that answers, each with its share of the time left."""
    for tried, (family, place) in enumerate(places):
        if (left := deadline - time.monotonic()) <= 0:
            raise TimeoutError
        with suppress(OSError), ExitStack() as unless_connected:
            line = unless_connected.enter_context(socket.socket(family, socket.SOCK_STREAM))
            line.settimeout(left / (len(places) - tried))
            line.connect(place)
            line.settimeout(left)
            unless_connected.pop_all()
            return line
    raise ConnectionError


@contextmanager
def _cut_at(deadline: float, line: socket.socket) -> Iterator[None]:
    """A socket's own timeout starts again with every byte that drips in."""

    def cut() -> None:
        with suppress(OSError):
            twin.shutdown(socket.SHUT_RDWR)

    with line.dup() as twin:  # TLS takes the first one over
        timer = Timer(deadline - time.monotonic(), cut)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()
            timer.join()


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.create_default_context()
    context.load_verify_locations(DEFAULT_CA_BUNDLE_PATH)  # some systems give Python no authorities
    return context


def _wait_asked(response: HTTPResponse) -> timedelta:
    """The longer of the header and of Discord's `retry_after`."""
    asked, header = [0.0], response.getheader("Retry-After", "")
    with suppress(ValueError):
        asked.append(float(header))
    with suppress(ValueError, OverflowError):
        moment = parsedate_to_datetime(header)
        asked.append((moment.replace(tzinfo=moment.tzinfo or UTC) - timezone.now()).total_seconds())
    if response.status == HTTPStatus.TOO_MANY_REQUESTS:
        with suppress(OSError, HTTPException, ValueError, TypeError, KeyError, OverflowError, RecursionError):
            # Into a buffer: `read` takes a chunk that claims a negative size for "all of it".
            buffer = bytearray(MOST_BYTES)
            asked.append(float(json.loads(buffer[: response.readinto(buffer)])["retry_after"]))
    return timedelta(seconds=min(max(filter(math.isfinite, asked)), LONGEST_WAIT.total_seconds()))
