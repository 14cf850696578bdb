"""The exact odds of a dice expression."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from math import expm1, fsum, log1p, sqrt
from types import MappingProxyType
from typing import Any

from rulesets.core.errors import RuleError
from rulesets.core.phrases import _
from rulesets.dice.effort import MAX_EFFORT, MAX_TOTALS, chance_to_explode, depth_of, effort_of
from rulesets.dice.expression import Expression, Negative, OneOfThree, Pool, Product, Sum
from rulesets.dice.limits import MAX_EXPLOSIONS


class TooManyWays(RuleError):
    """It can be rolled, but counting its odds would take too long."""

    def __init__(self, expression: Expression) -> None:
        super().__init__(
            _(
                "{expression} can fall in too many ways to count. Try fewer dice, or fewer sides.",
                expression=str(expression),
            )
        )


@dataclass(frozen=True, slots=True)
class Distribution:
    expression: Expression
    chances: Mapping[int, float]  # by rising total
    cut_off: float  # that some die would explode further than was counted: no chance is off by more

    @property
    def mean(self) -> float:
        return fsum(total * chance for total, chance in self.chances.items())

    @property
    def deviation(self) -> float:
        mean = self.mean
        return sqrt(fsum((total - mean) ** 2 * chance for total, chance in self.chances.items()))

    def report(self) -> dict[str, Any]:
        return {
            "distribution": {str(total): chance for total, chance in self.chances.items()},
            "expression": str(self.expression),
            "mean": self.mean,
            "deviation": self.deviation,
            "min": min(self.chances),
            "max": max(self.chances),
            "cut_off": self.cut_off,
        }


def distribution(
    expression: Expression, *, budget: float = MAX_EFFORT, explosions: int = MAX_EXPLOSIONS
) -> Distribution:
    """Raises TooManyWays, before it counts anything. `explosions` is the most that one die may have."""
    effort = effort_of(expression, explosions)
    if effort.work > budget or effort.totals > MAX_TOTALS:
        raise TooManyWays(expression)
    return _counted(expression, explosions)


@lru_cache(maxsize=64)
def _counted(expression: Expression, most: int) -> Distribution:
    from rulesets.dice.counting import ways  # icepool takes 0.2 s to load, which most commands can skip

    die = ways(expression, most)
    every = die.denominator()
    chances = {total: count / every for total, count in die.items() if count}
    none_goes_on = sum(
        (dice.count if isinstance(dice, Pool) else 1) * log1p(-(chance_to_explode(dice) ** (depth + 1)))
        for dice in dice_in(expression)
        if (depth := depth_of(dice, most)) < most
    )
    return Distribution(expression, MappingProxyType(chances), abs(expm1(none_goes_on)))


def dice_in(node: Expression) -> Iterator[Pool | OneOfThree]:
    match node:
        case Pool() | OneOfThree():
            yield node
        case Negative():
            yield from dice_in(node.operand)
        case Sum() | Product():
            for part in node.terms if isinstance(node, Sum) else node.factors:
                yield from dice_in(part)
