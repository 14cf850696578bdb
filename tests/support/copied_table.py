"""Stages the demo once for each rule set, and gives later tests a copy of it, as if it had just been made."""

import io
import pickle
from datetime import datetime

from django.db import connection, transaction
from django.utils import timezone
from time_machine import escape_hatch

from tests.support.table import Table

FILLED_BY_MIGRATING = {"auth_permission", "django_content_type"}

_copies = {}


def table_in(system):
    if connection.vendor != "sqlite" or escape_hatch.is_travelling() or _rows():
        return Table(system)  # a copy would not be the same thing
    if system in _copies:
        return _paste(*_copies[system])
    table, copy = Table(system), io.BytesIO()
    _Copier(copy).dump((table, _rows()))
    _copies[system] = copy.getvalue(), timezone.now()
    return table


def _rows():
    names = set(connection.introspection.django_table_names()) - FILLED_BY_MIGRATING
    with connection.cursor() as cursor:
        found = {name: cursor.execute(f'SELECT * FROM "{name}"').fetchall() for name in sorted(names)}
    return {name: rows for name, rows in found.items() if rows}


def _paste(copy, made):
    age = timezone.now() - made
    reader = pickle.Unpickler(io.BytesIO(copy))
    reader.persistent_load = lambda moment: datetime.fromisoformat(moment) + age
    table, stored = reader.load()
    with transaction.atomic(), connection.cursor() as cursor:
        for name, rows in stored.items():
            cursor.executemany(f'INSERT INTO "{name}" VALUES ({", ".join(["%s"] * len(rows[0]))})', rows)
    return table


class _Copier(pickle.Pickler):
    def persistent_id(self, value):
        """Sets every moment apart, so that pasting can move it forward."""
        return value.isoformat() if isinstance(value, datetime) else None
