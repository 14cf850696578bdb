import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from filelock import FileLock

from asalto.environment import BadSetting

MIGRATION_LOCK = int.from_bytes(b"asalto")

logger = logging.getLogger(__name__)


def load() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "asalto.settings")
    django.setup()


def load_and_migrate() -> None:
    load()
    # Two commands started together would both try to create the tables.
    with FileLock(settings.DATA_DIR / "migrate.lock"):
        try:
            with _alone_among_machines():
                check_encoding()
                if _is_behind():
                    call_command("migrate", interactive=False, verbosity=0)
        except DatabaseError as error:
            raise BadSetting(f"Cannot use the database {connection.settings_dict['NAME']}: {error}") from None


@contextmanager
def _alone_among_machines() -> Iterator[None]:
    """Machines that share a PostgreSQL may share no file to lock."""
    if connection.vendor != "postgresql":
        yield
        return
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield
    finally:
        connection.close()  # which frees the lock, as a crash would


def check_encoding() -> None:
    """A PostgreSQL installed with no locale makes SQL_ASCII databases, which refuse any accent in a sheet."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute("SHOW server_encoding")
        (encoding,) = cursor.fetchone()
    if encoding == "UTF8":
        return
    problem = (
        f"The database {connection.settings_dict['NAME']} is encoded in {encoding}, which cannot hold every "
        "text. Make one with `createdb --encoding UTF8 --template template0`"
    )
    if not MigrationRecorder(connection).has_table():
        raise BadSetting(f"{problem}.")
    logger.warning("%s, and move there with `asalto backup` and `asalto restore`.", problem)


def _is_behind() -> bool:
    """Asking is much quicker than a `migrate` with nothing to do."""
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
