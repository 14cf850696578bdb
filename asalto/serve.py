"""`asalto serve`: the site, the worker and beat in one process."""

import errno
import os
import signal
import socket
from threading import Timer
from types import FrameType

import uvicorn
from django.conf import settings
from django.db import connections

from asalto.banner import Logins, banner
from asalto.environment import BadSetting, text
from asalto.startup import load_and_migrate

GRACE_SECONDS = 2
LOOPBACK_OF_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(host: str, port: int, *, with_demo: bool) -> None:
    # First, so that a second start does not change the demo passwords of the one that holds the port.
    with _listen(host, port) as listener:
        load_and_migrate()
        from asalto.asgi import application
        from asalto.celery import start_worker_and_beat
        from asalto.demo import standing_demo

        logins: Logins = standing_demo().logins if with_demo else []
        connections.close_all()

        name = _url_host(host)
        settings.ALLOWED_HOSTS += [name, socket.gethostname(), f"{socket.gethostname()}.local"]
        address = f"http://{name}:{listener.getsockname()[1]}/"
        settings.EMAIL_LINKS_URL = settings.PUBLIC_URL or address.removesuffix("/")
        start_worker_and_beat()

        # Left to itself, uvicorn would believe the X-Forwarded-For of anyone on this machine.
        by_address = bool(text("FORWARDED_ALLOW_IPS")) and not settings.TRUSTED_PROXIES
        config = uvicorn.Config(
            application,
            lifespan="off",
            ws="none",
            log_config=None,
            server_header=False,
            proxy_headers=by_address,
        )
        _Server(config, banner(address, settings.DATA_DIR, logins)).run([listener])
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # an impatient second Ctrl-C


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError):
        raise BadSetting(f"Cannot listen on {host!r}: it is not a known host name or address.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise BadSetting(f"Port {port} is already in use. Choose another with --port.") from None
        raise BadSetting(f"Cannot listen on {host}, port {port}: {error.strerror}.") from None
    # asyncio sets this only on sockets that it made; without it, each response waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _url_host(host: str) -> str:
    host = LOOPBACK_OF_WILDCARD.get(host, host)
    return f"[{host}]" if ":" in host else host


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, greeting: str) -> None:
        super().__init__(config)
        self.greeting = greeting

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        print(self.greeting, flush=True)

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Unlike uvicorn's own, this does not raise the signal again, so the exit status is 0."""
        from asalto.streams import end_all

        self.should_exit = True
        end_all()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # A stalled client must not hold the exit up. A write cut short is rolled back.
        deadline = Timer(GRACE_SECONDS, os._exit, [0])
        deadline.daemon = True
        deadline.start()
        await super().shutdown(sockets)
