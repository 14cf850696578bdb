"""Whether a blow lands: the attack roll, the defense, criticals and concealment."""

from rulesets.core.documents import Key
from rulesets.core.events import Working
from rulesets.core.totals import Modifier, Total, named
from rulesets.nsd20 import burden
from rulesets.nsd20.blows.blow import Blow
from rulesets.nsd20.blows.called_shots import PENALTIES, vantage
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.checks import Check, Purpose, Result, check, die, difficulty
from rulesets.nsd20.gear import Grip, Part, Weapon
from rulesets.nsd20.melee.outnumbering import outnumbering
from rulesets.nsd20.round import Round
from rulesets.nsd20.states import bearing, effects, wound_modifiers
from rulesets.nsd20.stats import Stat

UNTRAINED = -4
OFF_HAND = -4
CHARGE = 2  # ours, as is aid
AID = 2
CRITICAL_FROM = 18
CRITICAL_MARGIN = 5


def attack_roll(round_: Round, blow: Blow, against: Total, *more: Modifier) -> Check:
    one = round_.fighters[blow.attacker]
    parts = (
        *skill_at_arms(one, blow.weapon),
        *_circumstances(round_, blow),
        *more,
        *round_.bonuses.take(one.key, Stat.ATTACK),
    )
    return check(round_.dice, one, Purpose.ATTACK, against, *parts, action=blow.action)


def skill_at_arms(one: Fighter, weapon: Weapon) -> list[Modifier]:
    """What goes into any attack roll of theirs with this weapon, whoever it is against."""
    parts = [*burden.attack(one), *wound_modifiers(one)]
    if not weapon.trained:
        parts.append(named("untrained", UNTRAINED))
    if weapon.grip is Grip.OFF_HAND:
        parts.append(named(Grip.OFF_HAND, OFF_HAND))
    for state, effect in effects(one).items():
        if value := effect.own_ranged if weapon.ranged else effect.own_melee:
            parts.append(named(state, value))
    return parts


def defense_against(round_: Round, blow: Blow) -> Total:
    """The number that an attack roll must reach."""
    target = round_.fighters[blow.target]
    parts = (
        named("defense", target.sheet.defense),
        *_usable_dodge(round_, blow),
        *bearing(target).defense,
        *(_named(round_.stances[target.key]) if target.key in round_.stances else ()),
        *round_.bonuses.take(target.key, Stat.DEFENSE),
    )
    return Total(parts, target.key)


def result_of(roll: Check) -> Result:
    if roll.face == 20 or (roll.face >= CRITICAL_FROM and roll.margin >= CRITICAL_MARGIN):
        return Result.CRITICAL
    return Result.HIT if roll.passed else Result.MISS


def concealment_rolls(round_: Round, blow: Blow) -> list[Working]:
    """The d100, if any, for a blow that would land on someone hard to see. A failure makes it a miss."""
    if not (chance := bearing(round_.fighters[blow.target]).miss_chance):
        return []
    face = round_.dice.roll(blow.attacker, Purpose.CONCEALMENT, blow.action)(100)
    total = Total.of(blow.attacker, die(face, 100))
    return [Check(Purpose.CONCEALMENT, face, total, difficulty(chance + 1)).working()]


def _circumstances(round_: Round, blow: Blow) -> list[Modifier]:
    ranged, parts = blow.weapon.ranged, []
    if price := _called_shot(round_, blow):
        parts.append(named("called_shot", price))
    if blow.charging:
        parts.append(named("charge", CHARGE))
    if not ranged and (numbers := outnumbering(round_, blow.attacker, blow.target)):
        parts.append(named("outnumbering", numbers))
    if helpers := _take_aid(round_, blow.attacker):
        parts.append(named("aid", AID * helpers))
    for state, effect in effects(round_.fighters[blow.target]).items():
        if value := effect.foe_ranged if ranged else effect.foe_melee:
            parts.append(named(f"target_{state}", value))
    return parts


def _called_shot(round_: Round, blow: Blow) -> int:
    if blow.part is Part.BODY:  # free from any vantage
        return 0
    return PENALTIES[vantage(round_, blow.attacker, blow.target)][blow.part]


def _take_aid(round_: Round, key: Key) -> int:
    helpers = round_.aided_earlier.count(key) + round_.aided.count(key)
    if helpers:
        round_.aided = [one for one in round_.aided if one != key]
    return helpers


def _usable_dodge(round_: Round, blow: Blow) -> burden.Parts:
    """Losing ESQ removes a positive one only, and once, whatever the number of causes."""
    target = round_.fighters[blow.target]
    parts = burden.dodge(target)
    from_behind = (blow.target, blow.attacker) in round_.backs
    lost = (
        from_behind
        or blow.target in round_.surprised
        or bearing(target).loses_dodge
        or bearing(round_.fighters[blow.attacker]).denies_dodge
    )
    if lost and (dodge := sum(part.value for part in parts)) > 0:
        return (*parts, named("back_turned" if from_behind else "dodge_lost", -dodge))
    return parts


def _named(by_source: dict[str, int]) -> list[Modifier]:
    return [named(source, value) for source, value in by_source.items() if value]
