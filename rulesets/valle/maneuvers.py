"""The eight maneuvers: what each costs, and which weapons suit it."""

from dataclasses import dataclass
from enum import StrEnum

from rulesets.valle.gear import Quality, Weapon


class Maneuver(StrEnum):
    PIERCE = "pierce"
    TRIP = "trip"
    DISARM = "disarm"
    OUTPACE = "outpace"
    PUSH = "push"
    EXHAUST = "exhaust"
    SHIELD_BASH = "shield_bash"
    GRAPPLE = "grapple"


class Effect(StrEnum):
    """Whose initiative `outpace` changes: one's own goes up, or the foe's goes down."""

    RAISE = "raise"
    LOWER = "lower"


@dataclass(frozen=True, slots=True)
class Rule:
    penalty: int
    competent: tuple[Quality, ...] = ()
    unarmed: bool = False  # bare hands are its competent weapon
    defensive: bool = False
    points: int = 0  # the most penalty that may be bought
    by_size: bool = False

    def suits(self, weapon: Weapon | None) -> bool:
        return any(map(weapon.has, self.competent)) if weapon else self.unarmed


RULES = {
    Maneuver.PIERCE: Rule(2, (Quality.PRECISE, Quality.DEFT)),
    Maneuver.TRIP: Rule(1, (Quality.BRUTAL,), defensive=True, by_size=True),
    Maneuver.DISARM: Rule(1, (Quality.DEFT,), defensive=True),
    Maneuver.OUTPACE: Rule(0, defensive=True, points=1),
    Maneuver.PUSH: Rule(0, (Quality.BRUTAL, Quality.DEFT), defensive=True, points=2, by_size=True),
    Maneuver.EXHAUST: Rule(1),
    Maneuver.SHIELD_BASH: Rule(1, defensive=True),
    Maneuver.GRAPPLE: Rule(2, unarmed=True),
}
HARMFUL = (None, Maneuver.PIERCE, Maneuver.EXHAUST, Maneuver.SHIELD_BASH)  # None is a plain blow
