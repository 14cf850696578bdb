"""A table as lines of JSON that mean the same on either database. No default, signal or `save` runs."""

import json
from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import DataError, IntegrityError, connection, connections, transaction
from django.db.models import AutoField, DurationField, Field, JSONField, Model, TextField
from django.db.models.functions import Cast

from accounts.refusals import Invalid
from asalto.backup.container import Listing, damaged
from campaign.batches import batches

BATCH = 200  # a round's row can weigh a megabyte
MICROSECOND = timedelta(microseconds=1)


def fields_of(model: type[Model]) -> dict[str, Field[Any, Any]]:
    return {str(one.column): one for one in model._meta.local_concrete_fields if not one.generated}


def dump(model: type[Model], listing: Listing) -> Iterator[bytes]:
    """Counts the rows in `listing`. A JSON column goes as its text, so its digits and order are kept."""
    columns = [
        Cast(one.attname, TextField()) if isinstance(one, JSONField) else one.attname
        for one in fields_of(model).values()
    ]
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=_plain).encode
    for row in model._base_manager.order_by().values_list(*columns).iterator(BATCH):
        listing.rows += 1
        yield f"{encode(row)}\n".encode()


def _plain(value: object) -> str | int:
    if isinstance(value, date | time):
        return value.isoformat()
    if isinstance(value, timedelta):
        return value // MICROSECOND
    if isinstance(value, UUID | Decimal):
        return str(value)
    if isinstance(value, bytes | memoryview):
        return b64encode(value).decode()
    raise TypeError(f"A backup has no form for a {type(value).__name__}.")


def load(model: type[Model], listing: Listing, lines: Iterable[bytes]) -> None:
    table, fields = model._meta.db_table, fields_of(model)
    readers = [_reader(fields[column]) for column in listing.columns]
    count = 0
    for batch in batches(_parsed(table, readers, lines), BATCH):
        count += len(batch)
        if _refusal(table, listing.columns, batch):
            _insert_one_by_one(model, listing.columns, batch)
    if count != listing.rows:
        raise damaged(f"{table} has {count} rows, and its manifest says {listing.rows}")
    _raise_sequence(model)


def _reader(field: Field[Any, Any]) -> Callable[[Any], Any]:
    database = connections[connection.alias]  # the proxy is slow, for each cell
    if isinstance(field, JSONField):
        return str
    if isinstance(field, DurationField):
        return lambda value: field.get_db_prep_save(value * MICROSECOND, database)
    return lambda value: field.get_db_prep_save(field.to_python(value), database)


def _parsed(table: str, readers: list[Callable[[Any], Any]], lines: Iterable[bytes]) -> Iterator[list[Any]]:
    for number, line in enumerate(lines, 1):
        try:
            cells = zip(readers, json.loads(line), strict=True)
            yield [None if value is None else read(value) for read, value in cells]
        except (ArithmeticError, RecursionError, TypeError, ValidationError, ValueError):
            raise damaged(f"row {number} of {table} cannot be read") from None


def _refusal(table: str, columns: list[str], rows: list[list[Any]]) -> Exception | None:
    """Inserts all the rows, or none and returns why."""
    quote = connection.ops.quote_name
    target = f"{quote(table)} ({', '.join(map(quote, columns))})"
    try:
        with transaction.atomic(), connection.cursor() as cursor, connection.wrap_database_errors:
            if connection.vendor == "postgresql":
                with cursor.copy(f"COPY {target} FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(row)
            else:
                cursor.executemany(f"INSERT INTO {target} VALUES ({', '.join(['%s'] * len(columns))})", rows)
    except (DataError, IntegrityError, OverflowError, UnicodeError) as error:
        return error
    return None


def _insert_one_by_one(model: type[Model], columns: list[str], rows: list[list[Any]]) -> None:
    """To name the row at fault: SQLite stores overlong texts, NULs and numbers that PostgreSQL will not."""
    table, key = model._meta.db_table, str(model._meta.pk.column)
    for row in rows:
        if error := _refusal(table, columns, [row]):
            cells = dict(zip(columns, row, strict=True))
            column = next((f", column {name}" for name, cell in cells.items() if "\0" in str(cell)), "")
            raise Invalid(
                "refused_row",
                f"{connection.display_name} refuses the row {cells[key]} of {table}{column}: {error}\n"
                "Mend it on the site that it comes from, and back that up again.",
            )


def _raise_sequence(model: type[Model]) -> None:
    """Never lowers it, since a rollback does not undo `setval`. SQLite does this by itself."""
    key, quote = model._meta.pk, connection.ops.quote_name
    if connection.vendor == "postgresql" and isinstance(key, AutoField):
        table = quote(model._meta.db_table)
        highest = f"SELECT max({quote(str(key.column))}) FROM {table}"
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT setval(one, greatest(nextval(one), ({highest}))) "
                "FROM pg_get_serial_sequence(%s, %s) AS one",
                [table, key.column],
            )
