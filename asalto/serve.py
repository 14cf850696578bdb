"""`asalto serve`: the site, the worker and beat in one process, or the site in several."""

import errno
import os
import signal
import socket
from importlib import import_module
from threading import Timer
from types import FrameType

import uvicorn
from django.conf import settings
from django.db import connections

from asalto.banner import banner
from asalto.capacity import PER_WEB, PER_WORKER, warn_if_short_of_connections
from asalto.commands.languages import of_the_terminal
from asalto.environment import BadSetting, require_redis, text
from asalto.processes import keep_running
from asalto.startup import load_and_migrate
from campaign.relay.sending import flush

GRACE_SECONDS = 2
LOOPBACK_OF_WILDCARD = {"0.0.0.0": "127.0.0.1", "::": "::1"}


def serve(
    host: str,
    port: int,
    *,
    with_demo: bool,
    workers: int = 1,
    web_only: bool = False,
    demo_language: str | None = None,
) -> None:
    if workers > 1 or web_only:
        require_redis("--web-only" if web_only else f"--workers {workers}")
    if workers > 1 and not hasattr(os, "fork"):
        raise BadSetting("--workers needs a system that can fork. Run a process on each of several ports.")
    # First, so that a second start does not change the demo passwords of the one that holds the port.
    with _listen(host, port) as listener:
        load_and_migrate()
        from asalto.demo import Accounts, standing_demo

        demo = standing_demo(demo_language, usual=of_the_terminal()) if with_demo else Accounts([])
        warn_if_short_of_connections(workers * PER_WEB + (0 if web_only else PER_WORKER))
        connections.close_all()

        name = _url_host(host)
        settings.ALLOWED_HOSTS += [name, socket.gethostname(), f"{socket.gethostname()}.local"]
        address = f"http://{name}:{listener.getsockname()[1]}/"
        settings.EMAIL_LINKS_URL = settings.PUBLIC_URL or address.removesuffix("/")
        greeting = banner(address, settings.DATA_DIR, demo.logins, demo.tour, demo.language)

        if workers > 1 or web_only:
            import_module(settings.ROOT_URLCONF)  # once for all the forks, and before a balancer sends anyone
        if workers == 1:
            _run(listener, with_tasks=not web_only, greeting=greeting)
        else:
            parent = os.getpid()
            keep_running(
                workers,
                lambda place: _run(listener, with_tasks=place == 0 and not web_only, parent=parent),
                greeting,
            )
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # an impatient second Ctrl-C


def _run(listener: socket.socket, *, with_tasks: bool, greeting: str = "", parent: int | None = None) -> None:
    from asalto.asgi import application
    from asalto.celery import start_worker_and_beat

    if with_tasks:
        start_worker_and_beat()
    # Left to itself, uvicorn would believe the X-Forwarded-For of anyone on this machine.
    by_address = bool(text("FORWARDED_ALLOW_IPS")) and not settings.TRUSTED_PROXIES
    config = uvicorn.Config(
        application,
        lifespan="off",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=by_address,
    )
    _Server(config, greeting, parent).run([listener])
    flush()  # a fork runs no exit handlers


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
    def __init__(self, config: uvicorn.Config, greeting: str, parent: int | None) -> None:
        super().__init__(config)
        self.greeting = greeting
        self.parent = parent

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.greeting:
            print(self.greeting, flush=True)

    async def on_tick(self, counter: int) -> bool:
        if self.parent and os.getppid() != self.parent:  # it was killed, and its successor needs the port
            self.handle_exit(signal.SIGTERM, None)
        return await super().on_tick(counter)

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
