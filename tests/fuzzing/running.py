"""Feeds a reader spoiled inputs: the same few in CI, or for FUZZ_SECONDS of CPU time from FUZZ_SEED."""

import os
import random
import resource
import signal
import time
import traceback
from collections import Counter
from contextlib import contextmanager
from itertools import count
from pathlib import Path

SECONDS = float(os.environ.get("FUZZ_SECONDS", 0))
SEED = os.environ.get("FUZZ_SEED", "0")
SYSTEMS = ["nsd20", "edad_de_piedra", "valle"] if SECONDS else ["nsd20"]  # for the costly fuzzers
KEPT = Path(__file__).parents[2] / "test-results" / "fuzzing"
PATIENCE = 20  # CPU seconds for one input, which usually takes milliseconds
MOST_GROWTH_KB = 500_000


class Hang(BaseException):
    """Not an Exception, which a reader might catch and call a refusal."""


@contextmanager
def watched():
    def give_up(*_signal):
        raise Hang

    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    usual = signal.signal(signal.SIGPROF, give_up)
    signal.setitimer(signal.ITIMER_PROF, PATIENCE)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, usual)
    assert resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - peak < MOST_GROWTH_KB


def fuzz(name, make, accepts, *, inputs):
    """`make(chance)` gives bytes. `accepts(bytes)` is false for a refusal, and raises for a fault."""
    outcomes, faults, end = Counter(), {}, time.process_time() + SECONDS
    for number in count():
        enough = time.process_time() > end if SECONDS else number >= inputs
        if enough and (outcomes["accepted"] or faults or number > 200):
            break
        content = make(random.Random(f"{name} {SEED} {number}"))
        try:
            with watched():
                outcomes["accepted" if accepts(content) else "refused"] += 1
        except (Exception, Hang) as error:
            outcomes["faults"] += 1
            last = traceback.extract_tb(error.__traceback__)[-1]
            if (kind := (type(error), last.filename, last.lineno)) not in faults:
                KEPT.mkdir(parents=True, exist_ok=True)
                (path := KEPT / f"{name}-{SEED}-{number}").write_bytes(content)
                faults[kind] = (
                    f"{path}\n{''.join(traceback.format_exception(error, limit=-4, chain=False))[:2000]}"
                )
    print(f"\n{name}: {outcomes.total()} inputs, {dict(outcomes)}")
    assert not faults, "\n".join(faults.values())
    assert outcomes["accepted"], "no input got past the reader"
