"""Which weapon a fighter has at hand, and which one an order means."""

from rulesets.core.errors import IllegalOrder
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.gear import UNARMED, Weapon
from rulesets.nsd20.phrases import _


def is_in_hand(one: Fighter, weapon: Weapon) -> bool:
    return weapon.key not in one.condition.stowed and weapon.key not in one.condition.dropped


def is_unloaded(one: Fighter, weapon: Weapon) -> bool:
    return weapon.reload and weapon.key in one.condition.unloaded


def is_ready(one: Fighter, weapon: Weapon) -> bool:
    return is_in_hand(one, weapon) and not is_unloaded(one, weapon)


def in_hand(one: Fighter, *, melee: bool = False) -> list[Weapon]:
    """With `melee`, only those that they could strike with now."""
    if melee:
        return [weapon for weapon in one.weapons if is_ready(one, weapon) and not weapon.ranged]
    return [weapon for weapon in one.weapons if is_in_hand(one, weapon)]


def find(one: Fighter, name: str | None, *, melee: bool = False) -> Weapon | None:
    """By key or by name. With neither, it is the first in hand, or else a fist."""
    if not name:
        return next(iter(in_hand(one, melee=melee)), UNARMED)
    for weapon in one.weapons:
        if weapon.key == name:
            return weapon
    if name == UNARMED.key:
        return UNARMED
    owned = (*in_hand(one), *one.weapons, UNARMED)  # of two namesakes, the one in hand
    return next((weapon for weapon in owned if weapon.name.casefold() == name.casefold()), None)


def named(one: Fighter, name: str | None, *, melee: bool = False) -> Weapon:
    if weapon := find(one, name, melee=melee):
        return weapon
    cause = _("{name} has no weapon called “{weapon}”.", name=one.name, weapon=name)
    raise IllegalOrder(cause, field="weapon")


def usable(one: Fighter, name: str | None, *, melee: bool = False) -> Weapon:
    """The weapon for an order. Raises IllegalOrder if it is not ready."""
    weapon = named(one, name, melee=melee)
    if melee and weapon.ranged:
        cause = _("That takes a hand-to-hand weapon.")
    elif weapon.key in one.condition.dropped:
        cause = _("{name} has dropped that weapon, and must pick it up first.", name=one.name)
    elif weapon.key in one.condition.stowed:
        cause = _("{name} has that weapon stowed.", name=one.name)
    elif is_unloaded(one, weapon):
        cause = _("{name} must reload that weapon first.", name=one.name)
    else:
        return weapon
    raise IllegalOrder(cause, field="weapon")
