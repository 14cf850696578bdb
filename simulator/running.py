"""A child process does the sums: here they would hold the interpreter's lock against pages and deadlines."""

import json
import logging
import os
import sys
import time
from contextlib import suppress
from subprocess import PIPE, Popen
from threading import Thread
from typing import Any

from simulator.models import Simulation, Stage
from simulator.queueing import give_back, report

TIME_LIMIT = 15 * 60  # seconds
BEAT = 1.0
NICENESS = 10  # about a tenth of a contested core; at 19 it would starve on a busy server

logger = logging.getLogger(__name__)


class Child:
    def __init__(self, simulation: Simulation) -> None:
        self.job = {"setups": simulation.setups, "runs": simulation.runs, "seed": simulation.seed}
        self.done = 0
        self.tallies: list[dict[str, Any]] | None = None
        # In a group of its own, Ctrl-C does not reach it: it ends when its input closes.
        command = [sys.executable, "-P", "-m", "rulesets.simulation.child"]
        self.process = Popen(command, stdin=PIPE, stdout=PIPE, process_group=0)
        if hasattr(os, "setpriority"):
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, self.process.pid, NICENESS)
        self.talk = Thread(target=self._talk, name="simulation pipes", daemon=True)
        self.talk.start()

    def _talk(self) -> None:
        assert self.process.stdin
        assert self.process.stdout
        with suppress(OSError):  # it was killed
            self.process.stdin.write(json.dumps(self.job).encode() + b"\n")
            self.process.stdin.flush()
            for line in self.process.stdout:
                if not line.strip():
                    self.done += 1
                elif line.endswith(b"\n"):
                    self.tallies = json.loads(line)

    def stop(self) -> None:
        self.process.kill()
        self.talk.join()
        with suppress(OSError), self.process:  # which closes its pipes, and reaps it
            pass
        self.process.wait()


def run(claimed: Simulation) -> None:
    """Returns once it has finished, failed or been canceled, and its child is gone."""
    try:
        child = Child(claimed)
        try:
            _watch(claimed, child)
        finally:
            child.stop()
    except Exception:
        logger.exception("Could not run simulation %s", claimed.pk)
        give_back(claimed)


def _watch(claimed: Simulation, child: Child) -> None:
    limit = time.monotonic() + TIME_LIMIT
    while child.talk.is_alive():
        if not report(claimed, done=child.done):
            return
        if time.monotonic() >= limit:
            report(claimed, stage=Stage.TOO_LONG)
            return
        child.talk.join(BEAT)
    if child.tallies is None:
        logger.warning("Simulation %s was cut short", claimed.pk)
        give_back(claimed)
    else:
        report(claimed, stage=Stage.DONE, done=child.done, tallies=child.tallies)
