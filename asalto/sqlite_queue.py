"""Has a process's writers wait for SQLite in turn.

Left alone, each tries again less often the longer it has waited, so in a crowd the oldest times out.
"""

from collections.abc import Callable
from threading import Lock
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper

TAKE_THE_WRITE_LOCK = ("BEGIN IMMEDIATE", "INSERT", "UPDATE", "DELETE")
LONGEST_WAIT = 20  # seconds, after which a writer tries out of turn

_head_of_the_queue = Lock()


def queue_writers(connection: BaseDatabaseWrapper, **_signal: Any) -> None:
    if connection.vendor == "sqlite" and _in_turn not in connection.execute_wrappers:
        connection.execute_wrappers.insert(0, _in_turn)  # a temporary wrapper is popped off the end


def _in_turn(execute: Callable[..., Any], sql: str, params: Any, many: bool, context: dict[str, Any]) -> Any:
    must_wait = sql.startswith(TAKE_THE_WRITE_LOCK) and not context["connection"].connection.in_transaction
    at_the_head = must_wait and _head_of_the_queue.acquire(timeout=LONGEST_WAIT)
    try:
        return execute(sql, params, many, context)
    finally:
        if at_the_head:
            _head_of_the_queue.release()
