"""A real `asalto serve` on the benchmarks' data, and its signed-in visitors."""

import gzip
import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cache
from http.client import HTTPConnection
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.test import Client

from accounts.models import User
from benchmarks.premises import TENANTS

HOST = "127.0.0.1"
PATIENCE = 300  # seconds; only so that a broken run ends
CSRF_SECRET = "b" * 32
IDLE_SECONDS = 3  # uvicorn closes a connection after five
SERVE = "from asalto.cli import main; main(['serve', '--port', '0'])"


@dataclass(frozen=True)
class Reply:
    packed: bytes
    compressed: bool

    @property
    def text(self) -> str:
        return (gzip.decompress(self.packed) if self.compressed else self.packed).decode()


class Visitor:
    """Asks as a browser does: with cookies, for gzip, on a connection that it keeps open."""

    def __init__(self, port: int, user: User) -> None:
        client = Client()
        client.force_login(user)
        session = client.cookies[settings.SESSION_COOKIE_NAME].value
        self.headers = {
            "Cookie": f"{settings.SESSION_COOKIE_NAME}={session}; {settings.CSRF_COOKIE_NAME}={CSRF_SECRET}",
            "Accept-Encoding": "gzip",
            "Accept-Language": "es",
        }
        self.connection = HTTPConnection(HOST, port, timeout=PATIENCE)
        self._used = time.monotonic()

    def floor(self) -> Reply:
        """The visitor must have a seat in some campaign."""
        return self.get("/floor/")

    def get(self, path: str, headers: Mapping[str, str] | None = None, *, expect: int = 200) -> Reply:
        return self._ask("GET", path, None, headers or {}, expect)

    def post(self, path: str, form: Mapping[str, Any], *, expect: int = 302) -> Reply:
        body = urlencode({**form, "csrfmiddlewaretoken": CSRF_SECRET}, doseq=True)
        return self._ask("POST", path, body, {"Content-Type": "application/x-www-form-urlencoded"}, expect)

    def _ask(self, verb: str, path: str, body: str | None, headers: Mapping[str, str], expect: int) -> Reply:
        if time.monotonic() - self._used > IDLE_SECONDS:
            self.connection.close()
        self.connection.request(verb, path, body, {**self.headers, **headers})
        response = self.connection.getresponse()
        reply = Reply(response.read(), response.getheader("Content-Encoding") == "gzip")
        self._used = time.monotonic()
        if response.status != expect:  # or an error page would be timed as if it were the work
            raise RuntimeError(f"{verb} {path} answered {response.status}, not {expect}:\n{reply.text}")
        return reply


@dataclass(frozen=True)
class Site:
    port: int
    pid: int
    visitors: list[Visitor] = field(default_factory=list)

    def sign_in(self, user: User) -> Visitor:
        self.visitors.append(Visitor(self.port, user))
        return self.visitors[-1]

    def cpu_seconds(self) -> float:
        """Of the server's process. Only Linux tells it, by the clock that `clock_getcpuclockid` names."""
        return time.clock_gettime(~self.pid << 3 | 2) if sys.platform == "linux" else 0


@contextmanager
def serving() -> Iterator[Site]:
    """With its worker and beat, as an operator runs it."""
    env = {**os.environ, "PYTHONPATH": str(Path(__file__).resolve().parent.parent)}
    with (
        NamedTemporaryFile(dir=settings.DATA_DIR, suffix=".log") as log,
        subprocess.Popen([sys.executable, "-c", SERVE], env=env, stdout=log, stderr=log) as server,
    ):
        site = None
        try:
            site = Site(_port_of(server, Path(log.name)), server.pid)
            yield site
        except Exception as error:
            error.add_note(f"The server printed:\n{Path(log.name).read_text()}")
            raise
        finally:
            server.kill()
            for visitor in site.visitors if site else ():
                visitor.connection.close()


@cache
def shared_site() -> Site:
    """One that stays up for the rest of the run, for benchmarks that need no fresh process."""
    return TENANTS.enter_context(serving())


def stop_shared_site() -> None:
    """For a benchmark that runs a sweep itself, which the server's own would race for the same work."""
    TENANTS.close()
    shared_site.cache_clear()


def _port_of(server: subprocess.Popen[bytes], log: Path) -> int:
    deadline = time.monotonic() + PATIENCE
    while not (found := re.search(r"running at \S+:(\d+)/", log.read_text())):
        if server.poll() is not None or time.monotonic() > deadline:
            raise RuntimeError("The server did not start.")
        time.sleep(0.05)
    return int(found[1])
