import os

import django
from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock

from asalto.environment import BadSetting


def load() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "asalto.settings")
    django.setup()


def load_and_migrate() -> None:
    load()
    # Two commands started together would both try to create the tables.
    with FileLock(settings.DATA_DIR / "migrate.lock"):
        try:
            if _is_behind():
                call_command("migrate", interactive=False, verbosity=0)
        except DatabaseError as error:
            raise BadSetting(f"Cannot use the database {connection.settings_dict['NAME']}: {error}") from None


def _is_behind() -> bool:
    """Asking is much quicker than a `migrate` with nothing to do."""
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))
