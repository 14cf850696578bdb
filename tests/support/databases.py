"""Hands out migrated databases, as copies of one that is migrated only when the migrations change."""

import hashlib
import secrets
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress
from functools import cache
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psycopg
from django.apps import apps
from django.db import connection
from filelock import FileLock

from tests.support.site import PATIENCE, Site

CACHE = Path(__file__).parents[2] / ".database_cache"


@cache
def fingerprint():
    digest = hashlib.sha256(version("django").encode())
    for app in apps.get_app_configs():
        for file in sorted(Path(app.path).glob("migrations/*.py")):
            digest.update(f"{app.label}/{file.name}".encode() + file.read_bytes())
    return digest.hexdigest()[:16]


def migrate(url):
    command = [sys.executable, "-m", "django", "migrate", "--settings=asalto.settings", "--skip-checks"]
    with TemporaryDirectory() as folder:
        site = Site(Path(folder))
        subprocess.run(
            command, cwd=site.cwd, env=site.env | {"DATABASE_URL": url}, check=True, timeout=PATIENCE
        )


class SQLiteFiles:
    def __init__(self, folder):
        self.folder = folder

    def url(self, name):
        return f"sqlite:///{name}"

    def template(self):
        CACHE.mkdir(exist_ok=True)
        file, draft = CACHE / f"{fingerprint()}.sqlite3", CACHE / f"draft-{secrets.token_hex(4)}"
        with FileLock(CACHE / "lock"):
            if not file.exists():
                migrate(self.url(draft))
                draft.rename(file)
        return file

    def create(self):
        return shutil.copy(self.template(), self.folder / f"{secrets.token_hex(4)}.sqlite3")

    def drop(self, name):
        Path(name).unlink()

    def furnish(self, site, *, from_nothing):
        """Where a site looks by default."""
        if not (from_nothing or site.data_dir.exists()):
            site.data_dir.mkdir(mode=0o700)
            shutil.copy(self.template(), site.data_dir / "asalto.sqlite3")

    def clear_away(self, site):
        """Its file goes with its folder."""

    def mirror(self, site):
        """Gives a running site the rows of the test database, in place of its own."""
        with closing(sqlite3.connect(site.data_dir / "asalto.sqlite3")) as theirs:
            connection.connection.backup(theirs)


class PostgresServer:
    def __init__(self, url):
        self.address = url
        self.furnished = {}

    def url(self, name):
        return urlsplit(self.address)._replace(path=f"/{name}").geturl()

    def _connect(self):
        return psycopg.connect(self.address, autocommit=True)

    def template(self):
        name = f"test_asalto_template_{fingerprint()}"
        with self._connect() as server:
            server.execute("SELECT pg_advisory_lock(hashtext(%s))", [name])  # until it disconnects
            if not server.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
                draft = self.create("template0")
                migrate(self.url(draft))
                server.execute(f"ALTER DATABASE {draft} RENAME TO {name}")
        return name

    def create(self, template=None):
        name = f"test_asalto_{secrets.token_hex(4)}"
        with self._connect() as server:
            server.execute(f"CREATE DATABASE {name} TEMPLATE {template or self.template()}")
        return name

    def drop(self, name):
        with self._connect() as server:
            server.execute(f"DROP DATABASE {name} WITH (FORCE)")

    def furnish(self, site, *, from_nothing):
        self.furnished[site] = self.create("template0" if from_nothing else None)
        site.env["DATABASE_URL"] = self.url(self.furnished[site])

    def clear_away(self, site):
        with suppress(KeyError):
            self.drop(self.furnished.pop(site))

    def mirror(self, site):
        with psycopg.connect(site.env["DATABASE_URL"]) as theirs, connection.cursor() as ours:
            theirs.execute("LOCK campaign_campaign IN EXCLUSIVE MODE")  # waits for any action under way
            for table in connection.introspection.django_table_names():
                theirs.execute(f'DELETE FROM "{table}"')
                with (
                    ours.copy(f'COPY "{table}" TO STDOUT') as source,
                    theirs.cursor().copy(f'COPY "{table}" FROM STDIN') as target,
                ):
                    for block in source:
                        target.write(block)
            ours.execute("SELECT sequencename, last_value FROM pg_sequences WHERE last_value > 0")
            theirs.cursor().executemany("SELECT setval(%s, %s)", ours.fetchall())
