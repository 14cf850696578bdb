"""How large an expression may be, so that none takes long to read or to roll."""

from math import prod

from rulesets.dice.expression import Expression, Negative, Number, OneOfThree, Pool, Product, Sum

MAX_LENGTH = 200
MAX_DEPTH = 20
MAX_DICE = 1_000
MAX_SIDES = 10_000
MAX_NUMBER = 1_000_000
MAX_TOTAL = 1_000_000_000
MAX_EXPLOSIONS = 100  # of one die; fair dice never get there, but scripted ones could go on forever


def magnitude(node: Expression) -> int:
    """A bound on how far from zero the total can be, before any die explodes."""
    match node:
        case Number():
            return node.value
        case Pool():
            kept = node.keep.count if node.keep else node.count
            return kept if node.goal else kept * node.sides
        case OneOfThree():
            return node.sides
        case Negative():
            return magnitude(node.operand)
        case Sum():
            return sum(map(magnitude, node.terms))
        case Product():
            return prod(map(magnitude, node.factors))
