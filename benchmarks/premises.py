"""A data directory and a database that last for one run, so that no benchmark touches a site's own."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory
from urllib.parse import urlsplit

import psycopg
from django.conf import settings
from django.db import connections

OPERATORS_SETTINGS = ("ASALTO_", "DATABASE_URL", "DJANGO_", "EMAIL_URL", "FORWARDED_", "REDIS_URL")
TENANTS = ExitStack()  # what must end before the database does


@contextmanager
def premises(postgres: str | None = None) -> Iterator[None]:
    """Loads Django on them, in this process. A server that it starts inherits them."""
    if settings.configured:
        raise RuntimeError("Django is already loaded on other data: run the benchmarks in their own process.")
    with ExitStack() as stack:
        for name in [name for name in os.environ if name.startswith(OPERATORS_SETTINGS)]:
            del os.environ[name]
        os.environ["ASALTO_DATA_DIR"] = stack.enter_context(TemporaryDirectory(prefix="asalto-benchmarks-"))
        os.environ["DJANGO_SETTINGS_MODULE"] = "benchmarks.settings"
        if postgres:
            os.environ["DATABASE_URL"] = stack.enter_context(_database_beside(postgres))
        from asalto.startup import load_and_migrate

        load_and_migrate()
        stack.callback(connections.close_all)
        stack.push(TENANTS)
        yield


@contextmanager
def _database_beside(url: str) -> Iterator[str]:
    name, parts = f"asalto_benchmarks_{secrets.token_hex(4)}", urlsplit(url)
    _ask(url, f"CREATE DATABASE {name}")
    try:
        yield f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}".removesuffix("?")
    finally:
        _ask(url, f"DROP DATABASE {name} WITH (FORCE)")


def _ask(url: str, statement: str) -> None:
    try:
        with psycopg.connect(url, autocommit=True, connect_timeout=10) as connection:
            connection.execute(statement.encode())
    except psycopg.Error as error:
        raise SystemExit(f"PostgreSQL could not {statement}: {error}") from None
