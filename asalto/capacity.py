"""How many database connections each kind of process can hold at once."""

import logging

from django.db import connection

WEB_THREADS = 10
PER_WEB = WEB_THREADS + 1  # and the roll call of its streams
PER_WORKER = 27  # its task, the mail, a simulation, and a thread for each webhook

logger = logging.getLogger(__name__)


def warn_if_short_of_connections(wanted: int) -> None:
    """Only a warning: the most is seldom reached."""
    if connection.vendor != "postgresql":
        return
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT current_setting('max_connections')::int"
            " - current_setting('superuser_reserved_connections')::int"
        )
        (allowed,) = cursor.fetchone()
    if wanted > allowed:
        logger.warning(
            "These processes can open %s connections, and PostgreSQL allows %s in all. "
            "Raise its max_connections, or run fewer.",
            wanted,
            allowed,
        )
