"""Rolls an expression, from left to right, with the faces that a source gives."""

from dataclasses import dataclass
from math import prod

from rulesets.dice.expression import Expression, Negative, Number, OneOfThree, Pool, Product, Rank, Sum
from rulesets.dice.limits import MAX_EXPLOSIONS
from rulesets.dice.sources import Roll

_PLACE_AMONG_THREE = {Rank.LOWEST: 0, Rank.MIDDLE: 1, Rank.HIGHEST: 2}


@dataclass(frozen=True, slots=True)
class Throw:
    """One group of dice in an expression."""

    dice: Pool | OneOfThree
    faces: tuple[int, ...]  # all of them, as they fell
    value: int


@dataclass(frozen=True, slots=True)
class Rolled:
    total: int
    throws: tuple[Throw, ...]

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple([face for throw in self.throws for face in throw.faces])


def roll(expression: Expression, die: Roll) -> Rolled:
    if isinstance(expression, Pool):
        throw = _pool(expression, die)
        return Rolled(throw.value, (throw,))
    throws: list[Throw] = []

    def value(node: Expression) -> int:
        match node:
            case Number():
                return node.value
            case Pool() | OneOfThree():
                throws.append(_pool(node, die) if isinstance(node, Pool) else _one_of_three(node, die))
                return throws[-1].value
            case Negative():
                return -value(node.operand)
            case Sum():
                return sum(map(value, node.terms))
            case Product():
                return prod(map(value, node.factors))

    total = value(expression)
    return Rolled(total, tuple(throws))


def _pool(pool: Pool, die: Roll) -> Throw:
    if not (pool.explodes or pool.keep or pool.goal):
        faces = tuple([die(pool.sides) for _ in range(pool.count)])
        return Throw(pool, faces, sum(faces))
    chains = [_chain(pool, die) for _ in range(pool.count)]
    values = [sum(chain) for chain in chains]
    if pool.keep:
        values = sorted(values, reverse=pool.keep.rank is Rank.HIGHEST)[: pool.keep.count]
    total = sum(map(pool.goal.met_by, values)) if pool.goal else sum(values)
    return Throw(pool, tuple(face for chain in chains for face in chain), total)


def _chain(pool: Pool, die: Roll) -> list[int]:
    """One die and its explosions, which take the next faces at once."""
    faces = [die(pool.sides)]
    while pool.explodes and faces[-1] == pool.sides and len(faces) <= MAX_EXPLOSIONS:
        faces.append(die(pool.sides))
    return faces


def _one_of_three(dice: OneOfThree, die: Roll) -> Throw:
    faces: list[int] = []
    total = 0
    for _ in range(MAX_EXPLOSIONS + 1):
        faces += (die(dice.sides), die(dice.sides), die(dice.sides))
        kept = sorted(faces[-3:])[_PLACE_AMONG_THREE[dice.rank]]
        total += kept
        if kept < dice.sides:
            break
    return Throw(dice, tuple(faces), total)
