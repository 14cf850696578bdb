"""Uses Redis while it answers, and this process's memory while it does not."""

import logging
from collections.abc import Callable
from functools import cache
from threading import Lock
from time import monotonic
from typing import Any, TypeVar

from redis import RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

T = TypeVar("T")

REST_SECONDS = 5
IMPATIENT: dict[str, Any] = {
    "socket_timeout": 0.5,
    "socket_connect_timeout": 0.5,
    "retry": Retry(NoBackoff(), 0),
}

logger = logging.getLogger(__name__)


class Outages:
    """After a failure, one caller tries Redis every few seconds, and the others do not wait for it."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._next_try: float | None = None  # none while it is up

    def either(self, shared: Callable[[], T], local: Callable[[], T]) -> T:
        if not self._may_try():
            return local()
        try:
            result = shared()
        except RedisError as error:
            if self._next_try is None:
                logger.warning("Rate limits are counted in each process until Redis answers: %s", error)
            self._next_try = monotonic() + REST_SECONDS
            return local()
        self._next_try = None
        return result

    def _may_try(self) -> bool:
        with self._lock:
            if self._next_try is not None:
                if monotonic() < self._next_try:
                    return False
                self._next_try = monotonic() + REST_SECONDS
            return True


@cache
def outages_of(url: str) -> Outages:
    return Outages()
