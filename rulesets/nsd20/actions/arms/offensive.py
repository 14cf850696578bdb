"""What attacks, charges and maneuvers share: a target, a weapon, and getting the one to the other."""

from typing import ClassVar, Self

from pydantic import Field

from rulesets.core.choices import Option, Pick
from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.narration import signed
from rulesets.core.phrases import Phrase
from rulesets.nsd20 import weapons
from rulesets.nsd20.actions.base import Cost, NSd20Action, Threat, need_in_reach, need_present
from rulesets.nsd20.actions.plan import Plan
from rulesets.nsd20.blows.blow import Blow
from rulesets.nsd20.blows.called_shots import PENALTIES, Vantage
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.gear import UNARMED, Kind, Part, Weapon
from rulesets.nsd20.melee.outnumbering import join_battle, opponent_for
from rulesets.nsd20.phrases import _
from rulesets.nsd20.round import ActionLost, Round
from rulesets.nsd20.space import in_reach
from rulesets.nsd20.words.terms import TERMS


class Offensive(NSd20Action):
    COST = Cost.STANDARD
    MELEE_ONLY: ClassVar[bool] = True

    target: Key
    weapon: str | None = Field(
        default=None, description="A key, a name or “unarmed”. Left out, it is the first in hand."
    )

    def check(self, plan: Plan) -> Self:
        """Reach is not checked: the target may well come closer before the blow falls."""
        plan.target(self.target)
        if self.target == plan.place.mount:
            raise IllegalOrder(_("{name} cannot attack their own mount.", name=plan.me.name), field="target")
        weapon = weapons.usable(plan.me, self.weapon, melee=self.MELEE_ONLY).key
        return self if weapon == self.weapon else self.model_copy(update={"weapon": weapon})

    def threat(self, one: Fighter) -> Threat | None:
        weapon = weapons.find(one, self.weapon, melee=self.MELEE_ONLY)
        return Threat(self.target, weapon) if weapon else None

    def prepare(self, round_: Round, key: Key) -> None:
        if weapon := weapons.find(round_.fighters[key], self.weapon, melee=self.MELEE_ONLY):
            round_.wielding[key] = weapon

    def need_weapon(self, round_: Round, key: Key) -> Weapon:
        one = round_.fighters[key]
        weapon = weapons.find(one, self.weapon, melee=self.MELEE_ONLY)
        if not (weapon and weapons.is_ready(one, weapon)):
            raise ActionLost("weapon_gone")
        return weapon

    def aim_blow(self, round_: Round, key: Key, part: Part = Part.BODY) -> Blow:
        """At the target, or at the opponent that the melee gives in its place. Raises ActionLost."""
        weapon = self.need_weapon(round_, key)
        need_present(round_, self.target)
        ranged = weapon.ranged
        target = self.target if ranged else opponent_for(round_, key, self.target)
        if target == self.target:
            if round_.fell(target):
                raise ActionLost("target_down", target)
            if not (ranged or is_running_onto(round_, key, target, weapon)):
                need_in_reach(round_, key, target)
        round_.last_target[key], round_.last_attacker[target] = target, key
        if not ranged:
            join_battle(round_, key, target)
        return Blow(key, target, weapon, self.do, part)


def is_running_onto(round_: Round, key: Key, target: Key, weapon: Weapon) -> bool:
    """A polearm meets someone whose declared move or charge ends within its reach, stopped or not."""
    mover = round_.rider_of(target) or target
    coming = weapon.kind is Kind.POLEARM and mover not in round_.acted
    return coming and in_reach(round_.places[key].at, round_.lines.ends[mover])


def weapon_pick(one: Fighter, *, melee: bool = False, unready: bool = False) -> Pick:
    """Those that are ready, a fist, and with `unready` those that a move action before would make so."""
    owned = [weapon for weapon in one.weapons if not (melee and weapon.ranged)]
    ready = [weapon for weapon in owned if weapons.is_ready(one, weapon)]
    options = [Option(weapon.key, weapon.name or _("Weapon"), weapon.damage) for weapon in ready]
    options.append(Option(UNARMED.key, _("Unarmed"), UNARMED.damage))
    for weapon in owned if unready else ():
        if weapon not in ready:
            first = _("reload it first") if weapons.is_in_hand(one, weapon) else _("draw it first")
            options.append(Option(weapon.key, weapon.name or _("Weapon"), first))
    return Pick(
        "weapon", _("Weapon"), tuple(options), tucked=len(options) < 3 and len(ready) == len(options) - 1
    )


AIM = Pick(
    "aim",
    _("Called shot"),
    tuple(
        Option(part, TERMS[part], signed(cost) if cost else "")
        for part, cost in PENALTIES[Vantage.LEVEL].items()
    ),
    tucked=True,
)


def aiming_at(part: Part, attack: Phrase) -> Phrase:
    if part is Part.BODY:
        return attack
    return _("{attack}, aiming at {part}", attack=attack, part=TERMS[f"the_{part}"])
