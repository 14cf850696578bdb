"""Strike, throw or shoot."""

from typing import Literal

from rulesets.core.choices import Choice, Option, Pick
from rulesets.core.documents import Key
from rulesets.core.phrases import Phrase
from rulesets.nsd20 import weapons
from rulesets.nsd20.actions.arms.offensive import AIM, Offensive, aiming_at, weapon_pick
from rulesets.nsd20.actions.base import name_of
from rulesets.nsd20.actions.plan import Plan
from rulesets.nsd20.blows.striking import strike
from rulesets.nsd20.character import Fighter, changed
from rulesets.nsd20.condition import Health
from rulesets.nsd20.fight import NSd20State
from rulesets.nsd20.gear import UNARMED, Part, Weapon
from rulesets.nsd20.phrases import _
from rulesets.nsd20.riding.saddle import is_steady
from rulesets.nsd20.round import Round
from rulesets.nsd20.words.terms import TERMS


class Attack(Offensive):
    """One blow, throw or shot."""

    MELEE_ONLY = False

    do: Literal["attack"] = "attack"
    aim: Part = Part.BODY

    @classmethod
    def offer(cls, plan: Plan) -> Choice | None:
        if not (targets := (*map(plan.option, plan.foes), *_other_targets(plan))):
            return None
        fields = (Pick("target", _("Target"), targets), weapon_pick(plan.me, unready=True), AIM)
        # Nobody finishes off the fallen by default.
        return Choice("attack", _("Make an attack"), fields, tucked=not plan.foes)

    @classmethod
    def offer_as_fallback(cls, plan: Plan) -> Choice | None:
        """The likeliest foe comes last, since that is the one who may be gone."""
        if len(plan.foes) < 2:
            return None
        targets = plan.pick([*plan.foes[1:], plan.foes[0]])
        return Choice("attack", _("Make an attack"), (targets, weapon_pick(plan.me)))

    def leaves(self, plan: Plan) -> Plan:
        return plan.with_me(_after_using(plan.me, weapons.named(plan.me, self.weapon)))

    def describe(self, state: NSd20State, key: Key) -> Phrase:
        target = name_of(state, self.target)
        weapon = weapons.find(state.characters[key], self.weapon) if key in state.characters else None
        if weapon is UNARMED:
            plain = _("Attack {target} unarmed", target=target)
        elif weapon and weapon.name:
            plain = _("Attack {target} with {weapon}", target=target, weapon=weapon.name)
        else:
            plain = _("Attack {target}", target=target)
        return aiming_at(self.aim, plain)

    def resolve(self, round_: Round, key: Key) -> None:
        blow = self.aim_blow(round_, key, self.aim)
        if is_steady(round_, key, self.do):
            round_.put(_after_using(round_.fighters[key], blow.weapon))
            strike(round_, blow)


def _after_using(one: Fighter, weapon: Weapon) -> Fighter:
    return changed(one, unloaded=(*one.condition.unloaded, weapon.key)) if weapon.reload else one


def _other_targets(plan: Plan) -> list[Option]:
    """The foes' mounts, and then those who are down but alive."""
    mounts, fallen = [], []
    for place in plan.fight.places:
        health = plan.state.characters[place.key].condition.health
        if place.side == plan.place.side or health is Health.DEAD:
            continue
        if health in (Health.UNCONSCIOUS, Health.DYING):
            fallen.append(plan.option(place, TERMS[health]))
        elif place.key in plan.fight.mounts:
            mounts.append(plan.option(place, _("a mount")))
    return mounts + fallen
