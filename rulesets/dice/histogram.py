"""Distributions cut into few enough bars to read."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import ceil, gcd

from rulesets.core.narration import signed
from rulesets.dice.odds import Distribution

MOST_BARS = 100
TAIL = 1e-5  # the totals at either end that are together less likely than this get no bar


@dataclass(frozen=True, slots=True)
class Bar:
    low: int
    high: int
    exactly: float
    at_least: float  # its `low`

    @property
    def label(self) -> str:
        low, high = signed(self.low, plus=""), signed(self.high, plus="")
        return low if low == high else f"{low}…{high}"


def histograms(several: Sequence[Distribution]) -> list[list[Bar]]:
    """The bars of each, over the same totals."""
    totals = sorted({total for one in several for total in _likely(one)})
    low, high = totals[0], totals[-1]
    step = gcd(*(total - low for one in several for total in one.chances)) or 1
    width = step * ceil(((high - low) // step + 1) / MOST_BARS)
    return [_bars(one, range(low, high + 1, width), step) for one in several]


def _likely(one: Distribution) -> list[int]:
    if len(one.chances) <= MOST_BARS and not one.cut_off:
        return list(one.chances)
    up_to = accumulate(one.chances.values())
    return [
        total
        for (total, chance), so_far in zip(one.chances.items(), up_to, strict=True)
        if so_far >= TAIL and 1 - so_far + chance >= TAIL
    ]


def _bars(one: Distribution, starts: range, step: int) -> list[Bar]:
    exactly = [0.0] * (len(starts) + 1)  # the last is for all that lies beyond
    for total, chance in one.chances.items():
        if total >= starts.start:
            exactly[min((total - starts.start) // starts.step, len(starts))] += chance
    at_least = list(accumulate(reversed(exactly)))[::-1]
    return [
        Bar(start, start + starts.step - step, exactly[n], min(1, at_least[n]))
        for n, start in enumerate(starts)
    ]
