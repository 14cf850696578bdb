"""What the odds of an expression would cost, judged from its shape before anything is counted.

The unit is about a microsecond of icepool's work. The weights were fitted to measurements.
"""

from dataclasses import dataclass, replace
from functools import reduce
from math import ceil, log, log2

from rulesets.dice.expression import Expression, Negative, Number, OneOfThree, Pool, Product, Rank, Sum

MAX_EFFORT = 900_000
MAX_TOTALS = 20_000
NEGLIGIBLE = 1e-9  # a die's explosions are followed until one more is no likelier than this

_PAIR = 0.55  # one total combined with another, while their counts are small numbers
_TOTAL = 12  # one total of a new distribution


@dataclass(frozen=True, slots=True)
class Effort:
    low: int
    high: int
    totals: int  # at most so many different ones
    bits: float  # of the number of ways to roll it
    work: float


def chance_to_explode(dice: Pool | OneOfThree) -> float:
    top = 1 / dice.sides
    if isinstance(dice, Pool):
        return top if dice.explodes else 0
    return {Rank.LOWEST: top**3, Rank.MIDDLE: top**2 * (3 - 2 * top), Rank.HIGHEST: 1 - (1 - top) ** 3}[
        dice.rank
    ]


def depth_of(dice: Pool | OneOfThree, most: int) -> int:
    """How many explosions of one die are counted, where the rules allow `most`."""
    chance = chance_to_explode(dice)
    return min(most, ceil(log(NEGLIGIBLE) / log(chance)) - 1) if chance else 0


def effort_of(node: Expression, most: int) -> Effort:
    match node:
        case Number():
            return Effort(node.value, node.value, 1, 0, _TOTAL)
        case Pool():
            return _pool(node, _die(node, most))
        case OneOfThree():
            return _die(node, most)
        case Negative():
            one = effort_of(node.operand, most)
            return replace(one, low=-one.high, high=-one.low, work=one.work + _TOTAL * one.totals)
        case Sum():
            return reduce(_added, (effort_of(term, most) for term in node.terms))
        case Product():
            return reduce(_multiplied, (effort_of(factor, most) for factor in node.factors))


def _die(dice: Pool | OneOfThree, most: int) -> Effort:
    rolls = depth_of(dice, most) + 1
    high, bits = dice.sides * rolls, log2(dice.sides) * rolls * (1 if isinstance(dice, Pool) else 3)
    return Effort(1, high, high, bits, 2 * _TOTAL * high * rolls)


def _pool(pool: Pool, die: Effort) -> Effort:
    if pool.goal:
        successes = _repeated(Effort(0, 1, 2, die.bits, 0), pool.count)
        return replace(successes, work=successes.work + die.work + _TOTAL * (die.totals + pool.count))
    if not pool.keep or pool.keep.count == pool.count:
        return _repeated(die, pool.count)
    kept, bits = pool.keep.count, die.bits * pool.count
    if kept == 1:
        work = die.totals * (_TOTAL + (bits / 500) ** 2)
    else:
        sums = 0.3 * die.totals * kept**2 * (kept + 3)
        work = die.totals * (sums + 0.3 * pool.count**2 + 10 * kept * pool.count) * (1 + bits / 1000)
    return Effort(kept, kept * die.high, kept * (die.high - 1) + 1, bits, die.work + work)


def _repeated(die: Effort, count: int) -> Effort:
    if count == 1:
        return die
    half = _repeated(die, count // 2)
    even = _added(half, replace(half, work=0))
    return _added(even, replace(die, work=0)) if count % 2 else even


def _added(one: Effort, other: Effort) -> Effort:
    return _combined(one, other, one.low + other.low, one.high + other.high)


def _multiplied(one: Effort, other: Effort) -> Effort:
    ends = [a * b for a in (one.low, one.high) for b in (other.low, other.high)]
    return _combined(one, other, min(ends), max(ends))


def _combined(one: Effort, other: Effort, low: int, high: int) -> Effort:
    pairs = one.totals * other.totals
    totals = min(pairs, high - low + 1)
    work = _PAIR * pairs * (1 + one.bits * other.bits / 250_000) + _TOTAL * totals
    return Effort(low, high, totals, one.bits + other.bits, one.work + other.work + work)
