from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper


def without_jit(connection: BaseDatabaseWrapper, **_signal: Any) -> None:
    """PostgreSQL overrates `sight`'s subqueries, and would spend longer compiling them than running them."""
    if connection.vendor == "postgresql":
        connection.connection.execute("SET jit = off")
