"""Going after a weapon that was thrown or dropped."""

from typing import Literal, Self

from rulesets.core.documents import Key
from rulesets.core.events import Event
from rulesets.edad_de_piedra.actions.base import (
    Deed,
    Fields,
    Phase,
)
from rulesets.edad_de_piedra.actions.movement import go
from rulesets.edad_de_piedra.actions.strike import named, weapon_pick
from rulesets.edad_de_piedra.breakage import naming
from rulesets.edad_de_piedra.character import Fighter, has
from rulesets.edad_de_piedra.condition import Status
from rulesets.edad_de_piedra.fight import REACH, Ground
from rulesets.edad_de_piedra.gear import Weapon
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.round import Round


class PickUp(Deed):
    """Whoever is free to move goes toward the weapon first."""

    TITLE = _("Pick up a weapon")
    PHASE = Phase.MOVEMENT
    TUCKED = False

    do: Literal["pick_up"] = "pick_up"
    weapon: str | None = None

    @classmethod
    def offer(cls, ground: Ground, key: Key) -> Fields | None:
        one = ground.fighters[key]
        return (weapon_pick("weapon", _("Weapon"), one, fallen(one)),) if fallen(one) else None

    def check(self, ground: Ground, key: Key) -> Self:
        one = ground.fighters[key]
        weapon = named(one, self.weapon) if self.weapon else next(iter(fallen(one)), None)
        return Deed.check(self.model_copy(update={"weapon": weapon and weapon.key}), ground, key)

    def bar(self, ground: Ground, key: Key) -> str | None:
        lies = any(weapon.key == self.weapon for weapon in fallen(ground.fighters[key]))
        return super().bar(ground, key) or (None if lies else "not_on_ground")

    def play(self, round_: Round, key: Key) -> None:
        one = round_.fighters[key]
        weapon = named(one, self.weapon)
        spot = round_.lying.get(key, {}).get(weapon.key, round_.at(key))
        if not round_.is_locked(key) and not has(one, Status.PRONE):
            go(round_, key, spot, REACH)
        reached = round(abs(spot - round_.at(key)), 6) <= REACH
        if reached:
            round_.change(key, dropped=tuple(each for each in one.condition.dropped if each != weapon.key))
            round_.lying.get(key, {}).pop(weapon.key, None)
            round_.moved.add(key)
        round_.tell(naming(Event("picks_up" if reached else "weapon_too_far", key), one, weapon))


def fallen(one: Fighter) -> list[Weapon]:
    keys = set(one.condition.dropped) - set(one.condition.broken)
    return [weapon for weapon in one.weapons if weapon.key in keys]
