import os
import secrets
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.ports import free_port
from tests.support.programs import find_postgres

SETTINGS = {
    "listen_addresses": "127.0.0.1",
    "unix_socket_directories": "",
    "fsync": "off",
    "full_page_writes": "off",
    "synchronous_commit": "off",
    "jit": "off",
    "autovacuum_naptime": "10s",  # every test leaves its rows behind, dead
}


@contextmanager
def running_postgres():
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
        options = " ".join(f"-c {name}={value}" for name, value in (SETTINGS | {"port": port}).items())
        run("pg_ctl", "start", "--wait", "-l", "log", "-o", options)
        try:
            yield f"postgres://asalto:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "stop", "--wait", "-m", "immediate")
