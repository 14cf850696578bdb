"""Sends an account's mail after its request.

A page that waited for the mail server would hold a thread, and tell by its delay who has an account.
It is no Celery task, which would leave a reset link in the broker.
"""

import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from threading import BoundedSemaphore

from django.utils import translation

MOST_WAITING = 100

logger = logging.getLogger(__name__)
_sender = ThreadPoolExecutor(1, thread_name_prefix="account-mail")
_room = BoundedSemaphore(MOST_WAITING)


def send_later(send: Callable[[], None]) -> None:
    if _room.acquire(blocking=False):
        _sender.submit(copy_context().run, _send, send, translation.get_language())
    else:
        logger.error("A message was dropped: %d are already waiting for the mail server.", MOST_WAITING)


def wait_until_sent() -> None:
    _sender.submit(lambda: None).result()


def _send(send: Callable[[], None], language: str) -> None:
    try:
        with translation.override(language):
            send()
    except OSError as error:  # SMTP's own errors are among these
        logger.error("The mail server did not take a message: %s", error)
    except Exception:  # the pool would swallow it
        logger.exception("A message could not be written.")
    finally:
        _room.release()
