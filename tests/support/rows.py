"""All that a test has stored, table by table, on either database."""

from django.db import connection, transaction

FILLED_BY_MIGRATING = {"auth_permission", "django_content_type"}


def tables_in_use():
    names = sorted(set(connection.introspection.django_table_names()) - FILLED_BY_MIGRATING)
    with connection.cursor() as cursor:
        cursor.execute("SELECT " + ", ".join(f'EXISTS (SELECT 1 FROM "{name}")' for name in names))
        return [name for name, used in zip(names, cursor.fetchone(), strict=True) if used]


def read_rows():
    with connection.cursor() as cursor:
        return {name: cursor.execute(f'SELECT * FROM "{name}"').fetchall() for name in tables_in_use()}


def write_rows(stored):
    with transaction.atomic(), connection.cursor() as cursor:
        for name, rows in stored.items():
            blanks = ", ".join([f"({', '.join(['%s'] * len(rows[0]))})"] * len(rows))
            cursor.execute(f'INSERT INTO "{name}" VALUES {blanks}', [value for row in rows for value in row])


def delete_rows():
    with transaction.atomic(), connection.cursor() as cursor:
        for name in tables_in_use():
            cursor.execute(f'DELETE FROM "{name}"')
