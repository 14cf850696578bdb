"""Publishes from a thread, so that no request waits for Redis, and keeps what Redis has yet to take."""

import atexit
import json
import logging
import os
import time
from threading import Condition, Lock, Thread
from typing import Any
from uuid import uuid4

from django.conf import settings
from redis import Redis

from accounts.limiting.outages import IMPATIENT

TIMEOUT_SECONDS = 2
RETRY_SECONDS = 1
MOST_KEPT = 10_000

logger = logging.getLogger(__name__)


def connect(url: str) -> Redis:
    return Redis.from_url(url, **IMPATIENT | {"socket_timeout": TIMEOUT_SECONDS})


def channel_of(redis: Redis) -> str:
    """A channel spans all of a server's databases, which may belong to different sites."""
    return f"asalto:live:{redis.get_connection_kwargs().get('db', 0)}"


class Sender:
    def __init__(self, url: str) -> None:
        self.origin = uuid4().hex
        self._redis = connect(url)
        self._changed = Condition()
        self._waiting: dict[str, None] = {}  # in order, and each once
        self._busy = self._failing = False
        Thread(target=self._run, name="live sender", daemon=True).start()

    def send(self, kind: str, **details: Any) -> None:
        with self._changed:
            self._waiting[self._encode(kind, **details)] = None
            if len(self._waiting) > MOST_KEPT:
                self._waiting = {self._encode("missed"): None}
            self._changed.notify_all()

    def flush(self) -> None:
        with self._changed:
            self._changed.wait_for(
                lambda: self._failing or not (self._waiting or self._busy), TIMEOUT_SECONDS
            )

    def _encode(self, kind: str, **details: Any) -> str:
        return json.dumps({"origin": self.origin, "kind": kind, **details})

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._waiting)
                batch, self._waiting, self._busy = self._waiting, {}, True
            sent = self._publish(list(batch))
            with self._changed:
                self._busy, self._failing = False, not sent
                if not sent:
                    self._waiting = batch | self._waiting
                self._changed.notify_all()
            if not sent:
                time.sleep(RETRY_SECONDS)

    def _publish(self, batch: list[str]) -> bool:
        try:
            with self._redis.pipeline(transaction=False) as pipeline:
                for message in batch:
                    pipeline.publish(channel_of(self._redis), message)
                pipeline.execute()
        except Exception as error:  # whatever it is, this thread must outlive it
            if not self._failing:
                logger.warning("Live updates for other processes are kept until Redis is back: %s", error)
            return False
        return True


_making = Lock()
_senders: dict[tuple[int, str], Sender] = {}  # by process, since a fork leaves the thread behind


def sender() -> Sender:
    key = (os.getpid(), settings.REDIS_URL)
    with _making:
        if key not in _senders:
            _senders[key] = Sender(settings.REDIS_URL)
        return _senders[key]


def tell_other_processes(kind: str, **details: Any) -> None:
    if settings.REDIS_URL:
        sender().send(kind, **details)


@atexit.register
def flush() -> None:
    """A command ends right after its last change, whose signal would otherwise end with it."""
    for (process, _url), one in list(_senders.items()):
        if process == os.getpid():
            one.flush()
