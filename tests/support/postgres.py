import os
import secrets
import shutil
import subprocess
from collections.abc import Callable
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.support.ports import free_port
from tests.support.programs import find_postgres

DURABLE = {"listen_addresses": "127.0.0.1", "unix_socket_directories": ""}
SETTINGS = {
    **DURABLE,
    "fsync": "off",
    "full_page_writes": "off",
    "synchronous_commit": "off",
    "jit": "off",
    "autovacuum_naptime": "10s",  # every test leaves its rows behind, dead
}


class Postgres(NamedTuple):
    url: str
    start: Callable[[], None]
    crash: Callable[[], None]  # with no checkpoint, so the next start recovers from the log


@contextmanager
def running_postgres():
    with postgres_server(SETTINGS) as server:
        yield server.url


@contextmanager
def postgres_server(settings):
    programs = find_postgres()
    owner = "nobody" if os.name == "posix" and os.geteuid() == 0 else None  # it refuses to run as root
    port, password = free_port(), secrets.token_hex()

    with TemporaryDirectory(prefix="asalto-postgres-") as name:
        home = Path(name)

        def run(program, *args):
            command = [programs / program, "-D", "data", *args]
            done = subprocess.run(command, cwd=home, user=owner, capture_output=True, text=True)
            assert done.returncode == 0, done.stdout + done.stderr

        (home / "password").write_text(password)
        if owner:
            shutil.chown(home, owner)
            shutil.chown(home / "password", owner)
        run(
            "initdb",
            "-U",
            "asalto",
            "--pwfile=password",
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
            "--no-sync",
            "--no-locale",
            "--locale-provider=icu",  # sorts and changes case by language, as an operator's does
            "--icu-locale=und",
        )
        options = " ".join(f"-c {name}={value}" for name, value in (settings | {"port": port}).items())
        server = Postgres(
            f"postgres://asalto:{password}@127.0.0.1:{port}/postgres",
            start=partial(run, "pg_ctl", "start", "--wait", "-l", "log", "-o", options),
            crash=partial(run, "pg_ctl", "stop", "--wait", "-m", "immediate"),
        )
        server.start()
        try:
            yield server
        finally:
            if (home / "data/postmaster.pid").exists():
                server.crash()
