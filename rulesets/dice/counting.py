"""Counts the ways to roll each total of an expression, with icepool. It mirrors `rolling`."""

import operator
from functools import reduce

from icepool import Die, from_cumulative  # type: ignore[import-untyped]
from icepool.evaluator import SumEvaluator  # type: ignore[import-untyped]

from rulesets.dice.effort import depth_of
from rulesets.dice.expression import (
    Comparison,
    Expression,
    Negative,
    Number,
    OneOfThree,
    Pool,
    Product,
    Rank,
    Sum,
)


def ways(node: Expression, most: int) -> Die:
    """`most` caps the explosions of one die."""
    match node:
        case Number():
            return Die([node.value])
        case Pool():
            return _pool(node, _exploded(Die(range(1, node.sides + 1)), node, most))
        case OneOfThree():
            return _exploded(_one_of_three(node), node, most)
        case Negative():
            return -ways(node.operand, most)
        case Sum():
            return reduce(operator.add, (ways(term, most) for term in node.terms))
        case Product():
            return reduce(operator.mul, (ways(factor, most) for factor in node.factors))


def _exploded(die: Die, dice: Pool | OneOfThree, most: int) -> Die:
    return die.explode(depth=depth_of(dice, most))


def _one_of_three(dice: OneOfThree) -> Die:
    faces = range(1, dice.sides + 1)
    if dice.rank is Rank.MIDDLE:  # it is at most a face when two or three of the dice are
        return from_cumulative(faces, [face**2 * (3 * dice.sides - 2 * face) for face in faces])
    return Die(faces).highest(3) if dice.rank is Rank.HIGHEST else Die(faces).lowest(3)


def _pool(pool: Pool, die: Die) -> Die:
    kept = pool.keep.count if pool.keep else pool.count
    highest = pool.keep is not None and pool.keep.rank is Rank.HIGHEST
    if goal := pool.goal:
        successes = _repeated(die.map(lambda value: int(goal.met_by(value))), pool.count)
        if highest == (goal.comparison in (Comparison.AT_LEAST, Comparison.OVER)):
            return successes.map(lambda count: min(count, kept))
        # The successes are the first dice to be dropped.
        return successes.map(lambda count: max(0, count - (pool.count - kept)))
    if kept == pool.count:
        return _repeated(die, pool.count)
    if kept == 1:
        return die.highest(pool.count) if highest else die.lowest(pool.count)
    dice = die.pool(pool.count)
    # The shared evaluator would keep every step of every expression for as long as the site runs.
    return SumEvaluator().evaluate(dice.highest(kept) if highest else dice.lowest(kept))


def _repeated(die: Die, count: int) -> Die:
    """By halves: icepool's own `count @ die` recurses once for each die, and 1,000 overflow the stack."""
    if count == 1:
        return die
    half = _repeated(die, count // 2)
    return half + half + die if count % 2 else half + half
