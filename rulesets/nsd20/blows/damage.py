"""How hard a blow lands, in two sums: what the attacker deals, and what gets through the armor."""

from functools import lru_cache

from rulesets.core.derived import derived
from rulesets.core.documents import Key
from rulesets.core.totals import Modifier, Total, named
from rulesets.dice.parser import parse
from rulesets.dice.rolling import roll
from rulesets.nsd20.blows.blow import Blow
from rulesets.nsd20.burden import strength_modifier
from rulesets.nsd20.character import Fighter, worn_armor
from rulesets.nsd20.checks import Purpose
from rulesets.nsd20.gear import Grip, Part, Weapon
from rulesets.nsd20.options import CriticalOrder
from rulesets.nsd20.riding.momentum import momentum
from rulesets.nsd20.round import Round
from rulesets.nsd20.stats import Stat

WOODEN = -2


def dealt(round_: Round, blow: Blow, *, doubled: bool) -> Total:
    """All of it but a mount's part is the attacker's own, so a player sees what they rolled."""
    key, weapon = blow.attacker, blow.weapon
    rolled = roll(parse(weapon.damage), round_.dice.roll(key, Purpose.DAMAGE, blow.action))
    parts = (
        _thrown(weapon.damage, rolled.total, rolled.faces),
        _strength(strength_modifier(round_.fighters[key]), weapon),
        *((named("wooden", WOODEN),) if weapon.wooden else ()),
        *momentum(round_, blow),
        *round_.bonuses.take(key, Stat.DAMAGE),
        *(round_.bonuses.take(key, Stat.CHARGE) if blow.charging else ()),
    )
    return _finished(
        Total(parts, key), doubled and round_.options.critical_order is CriticalOrder.BEFORE_ARMOR
    )


def taken(round_: Round, blow: Blow, damage: Total, *, doubled: bool) -> Total:
    """The armor stands in the sum even at 0, so that the attacker cannot tell that there is none."""
    mounts = other_owners(damage)
    total = Total.of(
        blow.target,
        # With a mount's weight in it, the blow is as secret as that mount's numbers.
        Modifier("blow", damage.value, blow.attacker, derived=bool(mounts)),
        *[Modifier("", 0, mount) for mount in mounts],
        named("armor", -_reductions(round_.fighters[blow.target]).get(blow.part, 0)),
    )
    return _finished(total, doubled and round_.options.critical_order is CriticalOrder.AFTER_ARMOR)


def other_owners(total: Total) -> list[Key]:
    return sorted({part.owner for part in total.parts if part.owner})


@lru_cache(maxsize=1024)
def _thrown(dice: str, total: int, faces: tuple[int, ...]) -> Modifier:
    return Modifier("", total, text=str(parse(dice)), faces=faces) if faces else Modifier("base", total)


@derived
def _reductions(one: Fighter) -> dict[Part, int]:
    reductions: dict[Part, int] = {}
    for piece in worn_armor(one):
        reductions[piece.part] = reductions.get(piece.part, 0) + piece.reduction
    return reductions


def _strength(modifier: int, weapon: Weapon) -> Modifier:
    if weapon.ranged or weapon.grip is Grip.OFF_HAND:
        return Modifier("strength", modifier // 2, text="×½")
    if weapon.grip is Grip.TWO_HANDS:
        return Modifier("strength", modifier * 3 // 2, text="×1½")
    return named("strength", modifier)


def _finished(total: Total, doubled: bool) -> Total:
    if total.value < 0:
        total = Total.of(total.owner, *total.parts, Modifier("floor", -total.value, derived=True))
    if doubled:
        total = Total.of(total.owner, *total.parts, Modifier("doubling", total.value, derived=True))
    return total
