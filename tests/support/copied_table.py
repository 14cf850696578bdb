"""Stages the demo once for each rule set, and gives later tests a copy of it, as if it had just been made."""

import io
import pickle
from datetime import datetime

from django.utils import timezone
from time_machine import escape_hatch

from tests.support.rows import read_rows, tables_in_use, write_rows
from tests.support.table import Table

_copies = {}


def table_in(system):
    if escape_hatch.is_travelling() or tables_in_use():
        return Table(system)  # a copy would not be the same thing
    if system in _copies:
        return _paste(*_copies[system])
    table, copy = Table(system), io.BytesIO()
    _Copier(copy).dump((table, read_rows()))
    _copies[system] = copy.getvalue(), timezone.now()
    return table


def _paste(copy, made):
    age = timezone.now() - made
    reader = pickle.Unpickler(io.BytesIO(copy))
    reader.persistent_load = lambda moment: datetime.fromisoformat(moment) + age
    table, stored = reader.load()
    write_rows(stored)
    return table


class _Copier(pickle.Pickler):
    def persistent_id(self, value):
        """Sets every moment apart, so that pasting can move it forward."""
        return value.isoformat() if isinstance(value, datetime) else None
