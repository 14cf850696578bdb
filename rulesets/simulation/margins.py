"""What a count says of the true figure, with 95% confidence."""

from collections.abc import Mapping
from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

Z = NormalDist().inv_cdf(0.975)
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}  # where the series below is too rough


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


def chance(times: int, runs: int) -> Estimate:
    """Wilson's interval, which stays honest about what never or always happened."""
    middle = (times + Z**2 / 2) / (runs + Z**2)
    half = Z * sqrt(times * (runs - times) / runs + Z**2 / 4) / (runs + Z**2)
    return Estimate(times / runs, middle - half if times else 0.0, middle + half if times < runs else 1.0)


def mean(histogram: Mapping[int, int], most: int) -> Estimate | None:
    """Student's interval, of numbers that are capped at `most`."""
    if not (runs := sum(histogram.values())):
        return None
    value = sum(min(number, most) * times for number, times in histogram.items()) / runs
    if runs == 1:
        return Estimate(value, 0, most)
    squares = sum((min(number, most) - value) ** 2 * times for number, times in histogram.items())
    half = _student(runs - 1) * sqrt(squares / (runs - 1) / runs)
    return Estimate(value, max(0, value - half), min(most, value + half))


def difference(first: Estimate, second: Estimate) -> Estimate:
    """The second less the first, by Newcombe's way of joining two intervals."""
    gap = second.value - first.value
    below = hypot(second.value - second.low, first.high - first.value)
    above = hypot(second.high - second.value, first.value - first.low)
    return Estimate(gap, gap - below, gap + above)


def within_margin(gap: Estimate) -> bool:
    return gap.low <= 0 <= gap.high


def _student(freedom: int) -> float:
    """The 97.5th percentile of Student's t, by its series in powers of 1 / freedom."""
    terms = [Z, (Z**3 + Z) / 4, (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96]
    terms.append((3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384)
    return _STUDENT.get(freedom) or sum(term / freedom**power for power, term in enumerate(terms))
