"""What it costs to meet a melee weapon with bare hands."""

from dataclasses import replace

from rulesets.dice.expression import Expression, Negative, Number, OneOfThree, Pool, Product, Sum
from rulesets.dice.parser import parse
from rulesets.dice.rolling import roll
from rulesets.edad_de_piedra.character import Fighter, is_armed, is_down, is_fist
from rulesets.edad_de_piedra.gear import Kind, Weapon


def parries_bare(attacker: Fighter, victim: Fighter, weapon: Weapon) -> bool:
    cuts = weapon.kind is Kind.MELEE and not is_fist(attacker, weapon)
    return cuts and not is_armed(victim) and not is_down(victim)


def least_damage(weapon: Weapon) -> int:
    return max(0, min(_ends(parse(weapon.damage))))


def _ends(node: Expression) -> tuple[int, int]:
    """Its lowest and highest totals, before explosions. Both are needed, since dice may be subtracted."""
    match node:
        case Number():
            return node.value, node.value
        case OneOfThree():
            return 1, node.sides
        case Pool():
            plain = replace(node, explodes=False)
            totals = [roll(plain, lambda sides: 1).total, roll(plain, lambda sides: sides).total]
        case Negative():
            totals = [-end for end in _ends(node.operand)]
        case Sum():
            totals = [sum(ends) for ends in zip(*map(_ends, node.terms), strict=True)]
        case Product():
            totals = [1]
            for ends in map(_ends, node.factors):
                totals = [total * end for total in (min(totals), max(totals)) for end in ends]
    return min(totals), max(totals)
