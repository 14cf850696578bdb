"""Histograms laid out for an SVG. Coordinates are text, so that no language puts a comma in them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from rulesets.core.narration import signed
from rulesets.dice.histogram import Bar

LEFT, RIGHT, TOP, BOTTOM = 38, 350, 10, 160  # in the template's view box
CEILINGS = (2, 4, 6, 10, 16, 20, 30, 40, 60, 80, 100)  # percent; each has a whole half
ROOM_FOR_A_SIGN = 8


@dataclass(frozen=True)
class Plot:
    paths: list[str]  # the bars of each expression
    levels: list[tuple[str, int]]  # a height, and its percentage
    ticks: list[tuple[str, str]]  # a place along the axis, and its total


def plot(series: Sequence[Sequence[Bar]], chance: Callable[[Bar], float]) -> Plot:
    tallest = max(chance(bar) for bars in series for bar in bars)
    ceiling = next(one for one in CEILINGS if one >= round(100 * tallest, 6))
    slot = (RIGHT - LEFT) / len(series[0])
    width = 0.8 * slot / len(series)

    def height(percent: float) -> str:
        return f"{BOTTOM - (BOTTOM - TOP) * percent / ceiling:.1f}"

    paths = [
        "".join(
            f"M{LEFT + (n + 0.1) * slot + nth * width:.2f} {BOTTOM}V{height(100 * chance(bar))}"
            f"h{width:.2f}V{BOTTOM}z"
            for n, bar in enumerate(bars)
            if chance(bar)
        )
        for nth, bars in enumerate(series)
    ]
    labels = [signed(bar.low, plus="") for bar in series[0]]
    every = ceil(ROOM_FOR_A_SIGN * (max(map(len, labels)) + 1) / slot)
    ticks = [(f"{LEFT + (n + 0.5) * slot:.1f}", label) for n, label in enumerate(labels) if n % every == 0]
    return Plot(paths, [(height(level), level) for level in (0, ceiling // 2, ceiling)], ticks)
