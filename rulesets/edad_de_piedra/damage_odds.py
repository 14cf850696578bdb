"""The points that one blow may take, over every location and every run of exploding dice.

It follows `damage`, step by step: putting each of some thousands of totals through that would be too slow.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from functools import cached_property

from rulesets.core.odds import BUDGET, Spread, mean
from rulesets.dice.expression import Expression, Negative, Number, OneOfThree, Pool, Product, Sum
from rulesets.dice.limits import MAX_EXPLOSIONS
from rulesets.dice.odds import TooManyWays, distribution
from rulesets.dice.parser import parse
from rulesets.edad_de_piedra.bare_parry import least_damage, parries_bare
from rulesets.edad_de_piedra.bodies import DOUBLED, HALVED, LOCATIONS, Part
from rulesets.edad_de_piedra.character import Fighter, absorption, is_fist
from rulesets.edad_de_piedra.gear import Weapon
from rulesets.edad_de_piedra.options import Multiply


@dataclass(frozen=True)
class Harm:
    attacker: Fighter
    victim: Fighter
    weapon: Weapon
    aim: Part | None
    doublings: int  # before those of the location and a critical
    added: int  # by the GM
    multiply: Multiply

    @cached_property
    def spreads(self) -> tuple[Spread, Spread, Spread]:
        """Of a miss, a plain hit and a critical. Raises TooManyWays."""
        return {self._least: 1}, self._landed(critical=False), self._landed(critical=True)

    @cached_property
    def means(self) -> list[float]:
        return [mean(spread) for spread in self.spreads]

    @cached_property
    def _least(self) -> int:
        """What a melee weapon does even on a miss, to someone who parries bare-handed."""
        return least_damage(self.weapon) if parries_bare(self.attacker, self.victim, self.weapon) else 0

    def _landed(self, *, critical: bool) -> Spread:
        parts = [self.aim] if self.aim else LOCATIONS[self.victim.sheet.body]
        alike = Counter(
            (part in DOUBLED, part in HALVED, 0 if critical else absorption(self.victim, part))
            for part in parts
        )
        spread, least = defaultdict[int, float](float), self._least
        for (doubled, halved, absorbed), count in alike.items():
            for rolled, chance in self._rolled(2 ** (self.doublings + doubled + critical)).items():
                points = (rolled // 2 if halved else rolled) + self.added - absorbed
                spread[max(least, points)] += chance * count / len(parts)
        return spread

    def _rolled(self, times: int) -> Spread:
        code = _exploding(parse(self.weapon.damage))
        most = 1 if is_fist(self.attacker, self.weapon) else MAX_EXPLOSIONS
        if self.multiply is Multiply.DICE:
            return distribution(_repeated(code, times), budget=BUDGET, explosions=most).chances
        chances = distribution(code, budget=BUDGET, explosions=most).chances
        return {total * times: chance for total, chance in chances.items()}


def _exploding(node: Expression) -> Expression:
    match node:
        case Number():
            return node
        case Pool():
            return replace(node, explodes=node.sides > 1)
        case OneOfThree():  # its explosions would be made of explosions
            raise TooManyWays(node)
        case Negative():
            return Negative(_exploding(node.operand))
        case Sum():
            return Sum(tuple(map(_exploding, node.terms)))
        case Product():
            return Product(tuple(map(_exploding, node.factors)))


def _repeated(node: Expression, times: int) -> Expression:
    """The sum of so many rolls of it. One larger pool is the quickest to count."""
    if isinstance(node, Pool) and not node.keep:
        return replace(node, count=node.count * times)
    if isinstance(node, Sum):
        return Sum(tuple(_repeated(term, times) for term in node.terms))
    return Number(node.value * times) if isinstance(node, Number) else Sum((node,) * times)
