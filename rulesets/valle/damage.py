"""A blow that lands: a wound, or lost Stamina. What is told of it is about the victim alone."""

from rulesets.core.documents import Key
from rulesets.core.events import Event, Figure, Tone, Working
from rulesets.core.totals import Modifier, Total
from rulesets.valle.actions import Defend, Stroke
from rulesets.valle.adjustments import Stat
from rulesets.valle.character import changed, is_down, protection_of, stamina_of
from rulesets.valle.gear import SHIELD_DAMAGE
from rulesets.valle.maneuvers import Maneuver
from rulesets.valle.penalties import weapon_for
from rulesets.valle.rolls import Purpose, Roll, make_roll
from rulesets.valle.round import Round


def strike(round_: Round, key: Key, stroke: Stroke, victim: Key) -> None:
    roll = damage_roll(round_, key, stroke, victim)
    protection = protection_of(round_[victim]).value
    parts = [*roll.total.parts, Modifier("protection", -protection, victim)]
    if stroke.maneuver is Maneuver.PIERCE:
        pierced = max(0, min(round_[key].sheet.dexterity, protection))
        parts.append(Modifier("dexterity", pierced, derived=True))
    if stroke.maneuver is Maneuver.EXHAUST:
        parts.append(Modifier("fortitude", -round_[victim].sheet.fortitude, victim))
    floor = Modifier("floor", max(0, -sum(part.value for part in parts)), derived=True)
    damage = Total.of(key, *parts, floor)

    round_.tell(*roll.notice(victim))
    harm = _drain if stroke.maneuver is Maneuver.EXHAUST else _wound
    harm(round_, victim, damage, roll.subject)
    if is_down(round_[victim]):
        round_.tell(Event("goes_down", victim, tone=Tone.GRAVE))
        round_.loosen()


def damage_roll(round_: Round, key: Key, stroke: Stroke, victim: Key) -> Roll:
    weapon = weapon_for(round_[key], stroke)
    formula = weapon.damage if weapon else round_[key].sheet.unarmed_damage
    return make_roll(
        round_,
        key,
        Purpose.DAMAGE,
        SHIELD_DAMAGE if stroke.maneuver is Maneuver.SHIELD_BASH else formula,
        round_.modifiers.take(key, Stat.DAMAGE),
        f"{victim} in defense" if isinstance(stroke, Defend) else victim,
    )


def _wound(round_: Round, key: Key, damage: Total, subject: str) -> None:
    one = round_[key]
    resistance = Total.of(key, Modifier("resistance", one.sheet.resistance))
    workings = (Working(Purpose.DAMAGE.value, damage, resistance),)
    if damage.value < resistance.value:
        round_.tell(Event("withstands", key, workings=workings, appeal=subject))
        return
    round_.put(changed(one, wounds=one.condition.wounds + 1))
    round_.tell(Event("wounded", key, workings=workings, tone=Tone.STRONG, appeal=subject))
    round_.loosen(key)


def _drain(round_: Round, key: Key, damage: Total, subject: str) -> None:
    one = round_[key]
    lost = min(damage.value, stamina_of(one))
    round_.put(changed(one, stamina_lost=one.condition.stamina_lost + lost))
    workings = (Working(Purpose.DAMAGE.value, damage),)
    round_.tell(
        Event("drained", key, figures={"lost": Figure(lost, (key,))}, workings=workings, appeal=subject)
    )
