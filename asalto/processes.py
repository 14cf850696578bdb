"""Keeps several web processes running. They are forks, which share the port and the loaded code.

uvicorn's own supervisor spawns them, so each would load the site again and share no memory.
"""

import gc
import logging
import multiprocessing
import signal
import sys
import time
from collections.abc import Callable
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess

STOPS = (signal.SIGINT, signal.SIGTERM)
RESTART_SECONDS = 1  # so that one that cannot start does not take a whole core
PATIENCE_SECONDS = 5

logger = logging.getLogger(__name__)


def keep_running(count: int, run: Callable[[int], None], greeting: str) -> None:
    """Calls `run` with each place from 0, in a process that is replaced if it ends, until a signal."""
    for stop in STOPS:
        signal.signal(stop, lambda *_: sys.exit(0))
    gc.freeze()  # or each fork's collector would write to the shared pages, and so copy them
    children: dict[int, BaseProcess] = {}

    def start(place: int) -> None:
        child = multiprocessing.get_context("fork").Process(target=run, args=[place], daemon=True)
        child.start()
        children[place] = child

    try:
        for place in range(count):
            start(place)
        print(greeting, flush=True)
        while True:
            # With a timeout, since a dead one's own children can hold its sentinel open.
            wait([child.sentinel for child in children.values()], RESTART_SECONDS)
            for place, child in list(children.items()):
                if not child.is_alive():
                    logger.error("Web process %s ended with %s, and is replaced.", child.pid, child.exitcode)
                    time.sleep(RESTART_SECONDS)
                    start(place)
    finally:
        _stop(list(children.values()))


def _stop(children: list[BaseProcess]) -> None:
    for stop in STOPS:
        signal.signal(stop, signal.SIG_IGN)
    for child in children:
        child.terminate()
    deadline = time.monotonic() + PATIENCE_SECONDS
    for child in children:
        child.join(max(0, deadline - time.monotonic()))
        child.kill()
