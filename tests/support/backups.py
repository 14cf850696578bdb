"""Sites to back up and restore, and all that they hold, read without the backup's own code."""

import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime, time, timedelta
from decimal import Decimal
from pathlib import Path
from uuid import UUID

import psycopg
from django.conf import settings
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.test import override_settings

from asalto.datadir import secret_key


@contextmanager
def own_site(databases, folder):
    """This process as a site with its own database and data: a restore replaces even the permissions."""

    def connect_to(name):
        connection.close()
        connection.settings_dict["NAME"] = name
        ContentType.objects.clear_cache()

    folder.mkdir()
    usual, name = connection.settings_dict["NAME"], databases.create()
    with override_settings(DATA_DIR=folder, MEDIA_ROOT=folder / "uploads", SECRET_KEY=secret_key(folder)):
        connect_to(name)
        try:
            yield folder
        finally:
            connect_to(usual)
            databases.drop(name)


def rows_here():
    with connection.cursor() as cursor:
        return _rows(cursor, connection.introspection.table_names())


def rows_in_sqlite(file):
    with closing(sqlite3.connect(file)) as database:
        query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        return _rows(database.cursor(), [name for (name,) in database.execute(query)])


def rows_in_postgres(url):
    with psycopg.connect(url) as database:
        query = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        return _rows(database.cursor(), [name for (name,) in database.execute(query)])


def _rows(cursor, tables):
    found = {}
    for table in set(tables) - {"django_migrations"}:
        cursor.execute(f'SELECT * FROM "{table}"')
        columns = [column[0] for column in cursor.description]
        rows = [dict(sorted(zip(columns, row, strict=True))) for row in cursor.fetchall()]
        found[table] = sorted(rows, key=lambda row: str(row.get("id", row)))
    return found


def alike(tables):
    """The same rows in terms that both databases share. JSON is compared by its meaning."""
    return {
        table: sorted(json.dumps(_shared(row), sort_keys=True) for row in rows)
        for table, rows in tables.items()
    }


def _shared(value):
    match value:
        case dict():
            return {key: _shared(one) for key, one in value.items()}
        case list():
            return [_shared(one) for one in value]
        case str() if value.startswith(("{", "[", '"')) or value == "null":
            try:
                return _shared(json.loads(value))
            except ValueError:
                return value
        case datetime():
            return str(value.astimezone(UTC).replace(tzinfo=None))
        case time():
            return str(value)
        case timedelta():
            return value // timedelta(microseconds=1)
        case UUID():
            return value.hex
        case bool() | Decimal() | float():
            return int(value) if value == int(value) else float(value)
    return value


def files_in(folder):
    return {
        str(one.relative_to(folder)): one.read_bytes() for one in Path(folder).rglob("*") if one.is_file()
    }


def everything_here():
    return rows_here(), files_in(settings.DATA_DIR)
