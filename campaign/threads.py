"""Slow work that a task starts and does not wait for.

The site's own worker runs one task at a time, and a deadline must not wait for another's server.
"""

import logging
from collections.abc import Callable
from threading import Thread

from django.db import connections

logger = logging.getLogger(__name__)


def in_a_thread(name: str, work: Callable[[], None], failure: str) -> None:
    """`failure` goes to the log if it raises. What it leaves undone is still due, for the next sweep."""

    def run() -> None:
        try:
            work()
        except Exception:
            logger.exception(failure)
        finally:
            connections.close_all()

    Thread(target=run, name=name, daemon=True).start()
