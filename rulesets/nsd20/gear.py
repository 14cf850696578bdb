"""Weapons and armor pieces."""

import re
from enum import StrEnum
from typing import Annotated

from pydantic import AfterValidator, Field

from rulesets.core.documents import Gear, Label
from rulesets.core.errors import RuleError
from rulesets.dice.parser import parse
from rulesets.nsd20.phrases import _


class Kind(StrEnum):
    MELEE = "melee"
    POLEARM = "polearm"
    THROWN = "thrown"
    MISSILE = "missile"


_RANGED = frozenset({Kind.THROWN, Kind.MISSILE})


class Grip(StrEnum):
    ONE_HAND = "one_hand"
    TWO_HANDS = "two_hands"
    OFF_HAND = "off_hand"


class Part(StrEnum):
    BODY = "body"
    HEAD = "head"
    ARMS = "arms"
    LEGS = "legs"


class Weight(StrEnum):
    LIGHT = "light"
    MEDIUM = "medium"
    HEAVY = "heavy"


_STRENGTH = re.compile(r"(?<![a-z])(fue|fuerza|str|strength)(?![a-z])", re.IGNORECASE)


def _rollable(damage: str) -> str:
    if _STRENGTH.search(damage):
        raise RuleError(_("Give only the dice, such as 1d6: the rules add Strength themselves."))
    parse(damage)
    return damage.strip()


class Weapon(Gear):
    damage: Annotated[
        str,
        Field(max_length=40),
        AfterValidator(_rollable),
        Label(_("Damage"), help=_("Dice, such as 1d8 or 2d4+1. The rules add Strength.")),
    ]
    kind: Annotated[Kind, Label(_("Kind"))] = Kind.MELEE
    grip: Annotated[
        Grip, Label(_("Grip"), help=_("The off hand, or a shield without its feat, attacks at −4."))
    ] = Grip.ONE_HAND
    trained: Annotated[bool, Label(_("Trained"), help=_("Without the weapon's feat, attacks are at −4."))] = (
        True
    )
    wooden: Annotated[
        bool, Label(_("Wooden copy"), help=_("A wooden copy of a metal weapon does 2 less damage."))
    ] = False
    reload: Annotated[
        bool, Label(_("Needs reloading"), help=_("After each shot, reloading it takes a move action."))
    ] = False

    @property
    def ranged(self) -> bool:
        return self.kind in _RANGED


Penalty = Annotated[int, Field(ge=-20, le=0)]


class Armor(Gear):
    part: Annotated[Part, Label(_("Covers"))] = Part.BODY
    reduction: Annotated[
        int, Field(ge=0, le=100), Label(_("Reduction"), help=_("Taken off each blow to that part."))
    ] = 0
    initiative: Annotated[Penalty, Label(_("Initiative penalty"), _("INIT"), _("0 or less, such as −1."))] = 0
    dexterity: Annotated[Penalty, Label(_("Dexterity penalty"), _("DEX"), _("0 or less, such as −1."))] = 0
    weight: Annotated[Weight, Label(_("Class"))] = Weight.LIGHT
    trained: Annotated[
        bool, Label(_("Trained"), help=_("Without the armor's feat, its penalties are doubled."))
    ] = True


# Ours: the text gives no damage for a blow without a weapon.
UNARMED = Weapon(key="unarmed", damage="1d3")
