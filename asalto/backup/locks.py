"""How a backup and a restore share the database with a running site."""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from django.db import OperationalError, connection, transaction
from psycopg.errors import LockNotAvailable

from accounts.refusals import Conflict
from asalto.snapshots import snapshot

TRIES = 40


@contextmanager
def reading_everything() -> Iterator[None]:
    """The lock stops no writer, only a migration: a table that one rewrites looks empty in a snapshot."""
    tables = connection.introspection.table_names()
    with snapshot():
        if tables and connection.vendor == "postgresql":
            _lock(tables, "ACCESS SHARE")
        yield


@contextmanager
def writing_everything(tables: Iterable[str], *, altering: bool) -> Iterator[None]:
    """One transaction, for which writers wait. Readers wait too if it alters tables on PostgreSQL."""
    # SQLite alters no table while it checks references, and cannot stop checking inside a transaction.
    with connection.constraint_checks_disabled(), transaction.atomic():
        if connection.vendor == "postgresql":
            _lock_in_a_lull(list(tables), "ACCESS EXCLUSIVE" if altering else "EXCLUSIVE")
        yield


def _lock_in_a_lull(tables: list[str], mode: str) -> None:
    """Lets go before PostgreSQL looks for deadlocks, so that no player's request is ended to break one."""
    for _ in range(TRIES):
        try:
            with transaction.atomic(), connection.cursor() as cursor:
                cursor.execute("SET LOCAL lock_timeout = '250ms'")
                # Actions begin there, so those under way can finish while the next ones wait.
                _lock(sorted(tables, key=lambda name: name != "campaign_campaign"), mode)
                cursor.execute("SET LOCAL lock_timeout = DEFAULT")
        except OperationalError as error:
            if not isinstance(error.__cause__, LockNotAvailable):
                raise
            time.sleep(0.25)
        else:
            return
    raise Conflict("busy", "Something else keeps the database locked. Try again, or stop the site first.")


def _lock(tables: list[str], mode: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute(f"LOCK {', '.join(map(connection.ops.quote_name, tables))} IN {mode} MODE")
