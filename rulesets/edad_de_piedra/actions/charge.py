"""The charge: a run in the movement phase, and a blow in the melee."""

from typing import Literal, Self

from rulesets.core.documents import Key
from rulesets.core.events import Event
from rulesets.core.phrases import Phrase
from rulesets.edad_de_piedra.actions.base import Phase, refuse
from rulesets.edad_de_piedra.actions.movement import toward
from rulesets.edad_de_piedra.actions.strike import Attack, Strike
from rulesets.edad_de_piedra.character import speed
from rulesets.edad_de_piedra.fight import REACH, Ground
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.round import Round

RUN_UP = 10


class Charge(Strike):
    TITLE = _("Charge")
    HINT = _("double damage, −5 defense")
    PHASE = Phase.MOVEMENT
    ON_FOOT = True
    TUCKED = False

    do: Literal["charge"] = "charge"

    @classmethod
    def marks(cls, ground: Ground, key: Key) -> list[Key]:
        return [foe for foe in ground.foes(key) if _has_run_up(ground, key, foe)]

    def toward(self, name: str) -> Phrase:
        return _("Charge: {target}", target=name)

    def check(self, ground: Ground, key: Key) -> Self:
        checked = super().check(ground, key)
        refuse(ground, key, None if _has_run_up(ground, key, self.target) else "no_run_up")
        return checked

    def out_of_reach(self, round_: Round, key: Key) -> str | None:
        return None

    def arrives(self, ground: Ground, key: Key) -> bool:
        return ground.distance(key, self.target) <= speed(ground.fighters[key], charging=True) + REACH

    def is_spoiled(self, round_: Round, key: Key) -> bool:
        return super().is_spoiled(round_, key) or not self.arrives(round_, key)

    def blow(self) -> Attack:
        """What ends the charge, unless the order names a maneuver."""
        return Attack(target=self.target, weapon=self.weapon, aim=self.aim)

    def play(self, round_: Round, key: Key) -> None:
        most = speed(round_.fighters[key], charging=True)
        round_.move(key, toward(round_.at(key), round_.at(self.target), most))
        round_.charging[key] = self.target
        round_.tell(Event("charges", key, self.target, overt=True))


def _has_run_up(ground: Ground, key: Key, target: Key) -> bool:
    return ground.fight.round == 1 or ground.distance(key, target) > RUN_UP
