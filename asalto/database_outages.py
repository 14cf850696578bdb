"""Tells a database that is away or busy, which waiting cures, from a bug."""

import sqlite3

import psycopg

RETRY_SECONDS = 5
# A lost connection, a transaction picked to give way, no resources, and a shutdown or a timeout.
PASSING_SQLSTATES = ("08", "40", "53", "55P03", "57")
PASSING_SQLITE_ERRORS = ("SQLITE_BUSY", "SQLITE_FULL")


def is_outage(error: BaseException | None) -> bool:
    """Looks at what caused it too: Django wraps the driver's error, and a failed rollback hides it."""
    if isinstance(error, psycopg.OperationalError):
        return error.sqlstate is None or error.sqlstate.startswith(PASSING_SQLSTATES)
    if isinstance(error, sqlite3.OperationalError):
        return getattr(error, "sqlite_errorname", "").startswith(PASSING_SQLITE_ERRORS)
    return error is not None and is_outage(error.__cause__ or error.__context__)
