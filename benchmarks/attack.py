"""What one resolved attack costs, in calls of `d20.roll`. The target is at most 3."""

from collections.abc import Callable
from functools import partial
from statistics import median, quantiles
from time import process_time
from typing import Any, NamedTuple

import d20

from benchmarks.skirmish import DiceFor, Tally, play
from rulesets.dice.sources import KeyedDice
from rulesets.simulation.luck import Luck

TARGET = 3
FIGHTS = 1000
QUICK_FIGHTS = 10
BATCH = 5  # fights between two readings of the yardstick
ROLLS = 100  # in one reading


class Batch(NamedTuple):
    tally: Tally
    seconds: float
    yardstick: float  # seconds for one `d20.roll`, just before and after

    def in_rolls(self, seconds: float) -> float:
        return seconds / self.tally.attacks / self.yardstick


def measure(quick: bool) -> dict[str, Any]:
    fights = QUICK_FIGHTS if quick else FIGHTS
    _yardstick()  # its first calls are the slowest

    seeded, keyed = (
        _figures([_batch(dice, range(first, first + BATCH)) for first in range(0, fights, BATCH)])
        for dice in (_seeded, _keyed)
    )
    return {"ratio": seeded["ratio"], "target": TARGET, "fights": fights, "seeded": seeded, "keyed": keyed}


def _seeded(seed: str) -> DiceFor:
    dice = Luck(seed)
    return lambda scope: dice


def _keyed(seed: str) -> DiceFor:
    return partial(KeyedDice, seed)


def _batch(dice: Callable[[str], DiceFor], fights: range) -> Batch:
    tally, before = Tally(), _yardstick()
    start = process_time()
    for number in fights:
        play(dice(f"fight {number}"), tally)
    return Batch(tally, process_time() - start, (before + _yardstick()) / 2)


def _yardstick() -> float:
    start = process_time()
    for _ in range(ROLLS):
        d20.roll("1d20+5", allow_comments=True)  # comments keep it from using its cache
    return (process_time() - start) / ROLLS


def _figures(batches: list[Batch]) -> dict[str, Any]:
    attacks = sum(one.tally.attacks for one in batches)
    low, middle, high = quantiles(one.in_rolls(one.seconds) for one in batches)
    return {
        "ratio": round(middle, 2),
        "mean_ratio": round(sum(one.seconds / one.yardstick for one in batches) / attacks, 2),
        "quartiles": [round(low, 2), round(high, 2)],
        "resolve_ratio": round(median(one.in_rolls(one.tally.resolving) for one in batches), 2),
        "attack_us": round(median(one.seconds / one.tally.attacks for one in batches) * 1e6),
        "d20_us": round(median(one.yardstick for one in batches) * 1e6),
        "attacks": attacks,
        "rounds": sum(one.tally.rounds for one in batches),
        "seconds": round(sum(one.seconds for one in batches), 1),
    }
