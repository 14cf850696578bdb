"""Medians of interleaved, warm runs."""

import random
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from statistics import median
from time import perf_counter, process_time


@dataclass(frozen=True)
class Trial:
    run: Callable[[], object]
    before: Callable[[], object] = lambda: None  # not timed


@dataclass(frozen=True)
class Timing:
    ms: float  # by the wall clock, which is what the ratios compare
    cpu_ms: float  # steadier on a busy machine, but blind to waiting

    def over(self, yardstick: "Timing") -> float:
        return round(self.ms / yardstick.ms, 2)

    def figures(self) -> dict[str, float]:
        return {"ms": round(self.ms, 2), "cpu_ms": round(self.cpu_ms, 2)}


def interleaved(
    trials: Mapping[str, Trial], runs: int, *, warm_up: int = 3, cpu: Callable[[], float] = process_time
) -> dict[str, Timing]:
    """Each pass runs every trial once, in a new order, so that drift and neighbors weigh on all alike."""
    samples: dict[str, list[tuple[float, float]]] = {name: [] for name in trials}
    shuffler = random.Random(0)
    for _ in range(warm_up + runs):
        for name in shuffler.sample(list(trials), len(trials)):
            trials[name].before()
            used, start = cpu(), perf_counter()
            trials[name].run()
            samples[name].append((perf_counter() - start, cpu() - used))
    return {
        name: Timing(*(1000 * median(column) for column in zip(*taken[warm_up:], strict=True)))
        for name, taken in samples.items()
    }
