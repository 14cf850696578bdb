"""The odds of a blow or a maneuver, from the sums that the round itself would use."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from copy import deepcopy
from dataclasses import replace
from functools import lru_cache

from rulesets.core import odds
from rulesets.core.documents import Key
from rulesets.core.odds import LoadedDice, Measure, Odds, Scale, Spread, bonus_of, spread_of
from rulesets.core.state import Character
from rulesets.core.totals import Total
from rulesets.dice.odds import TooManyWays, distribution
from rulesets.dice.parser import parse
from rulesets.nsd20.actions.arms.attack import Attack
from rulesets.nsd20.actions.arms.charge import Charge
from rulesets.nsd20.actions.arms.offensive import Offensive
from rulesets.nsd20.actions.base import Cost, NSd20Action
from rulesets.nsd20.actions.maneuvers.maneuver import Maneuver
from rulesets.nsd20.blows import damage
from rulesets.nsd20.blows.blow import Blow
from rulesets.nsd20.blows.contests import contest
from rulesets.nsd20.blows.hitting import attack_roll, concealment_rolls, defense_against, result_of
from rulesets.nsd20.blows.wounds import SAVE_BASE
from rulesets.nsd20.burden import wound_threshold
from rulesets.nsd20.character import Fighter, res_of
from rulesets.nsd20.checks import Check, Purpose, Result, die, difficulty, save
from rulesets.nsd20.condition import Condition
from rulesets.nsd20.fight import NSd20State, fight_of
from rulesets.nsd20.gear import Weapon
from rulesets.nsd20.melee.backs import go_to
from rulesets.nsd20.melee.foresight import foresee
from rulesets.nsd20.melee.holds import loosen_holds
from rulesets.nsd20.melee.pairing import draw_lines
from rulesets.nsd20.orders import check_order
from rulesets.nsd20.phrases import _
from rulesets.nsd20.riding.control import open_riders_turn
from rulesets.nsd20.riding.falls import unseat_the_fallen
from rulesets.nsd20.riding.handiwork import jolting
from rulesets.nsd20.riding.saddle import is_steady
from rulesets.nsd20.round import ActionLost, Round
from rulesets.nsd20.sheet import Sheet

DEFENSES, PARRIES = range(5, 31), range(-5, 21)
DEFENSE_LEADS, PARRY_LEADS = range(3, 20, 4), range(-8, 9, 4)  # the marks, less the attacker's own bonus
DEFENSE_MARKS, PARRY_MARKS = range(10, 26, 3), range(0, 11, 2)  # released names
MOST_DAMAGES = 500  # different totals of one weapon, each of which is put through the rules
FACES = range(1, 21)

_LUCKY = LoadedDice({purpose: 20 for purpose in Purpose if purpose is not Purpose.DAMAGE})
_ANY_SHEET, _ANY_WEAPON = Sheet(), Weapon(key="any", damage="1")


def odds_of(
    state: NSd20State, key: Key, actions: Sequence[NSd20Action], secret: Collection[Key]
) -> Odds | None:
    mount = next((place.mount for place in fight_of(state).places if place.key == key), None)
    state = odds.as_known(state, secret, lambda one: _stand_in(one, ridden=one.key == mount))
    order = odds.without_fallbacks(check_order(state, key, actions))
    if (action := next((one for one in order if isinstance(one, Offensive)), None)) is None:
        return None
    round_ = Round(state, _LUCKY)
    try:
        blow = _lead_up_to(round_, key, order, action)
    except ActionLost as lost:
        return Odds(note=odds.OUT_OF_REACH if lost.why == "out_of_reach" else odds.LOST)
    if isinstance(action, Maneuver):
        found = _maneuver(round_, action, blow, blow.target in secret)
    else:
        found = _strike(round_, blow, blow.target in secret)
    if blow.target == action.target:
        return found
    return replace(found, note=_("The melee turns it on {name}.", name=round_.fighters[blow.target].name))


def _stand_in(one: Fighter, *, ridden: bool) -> Fighter:
    """What anyone can see. The order form already tells who can be ridden, and a rider their speed."""
    seen = {"rideable": one.sheet.rideable, **({"speed": one.sheet.speed} if ridden else {})}
    condition = Condition(health=one.condition.health, states=one.condition.states)
    return Character(one.key, one.name, _ANY_SHEET.model_copy(update=seen), condition, (_ANY_WEAPON,))


def _lead_up_to(round_: Round, key: Key, order: Sequence[NSd20Action], action: Offensive) -> Blow:
    """Plays the round up to the blow, with no order but this one. Raises ActionLost."""
    unseat_the_fallen(round_)
    for one in order:
        one.prepare(round_, key)
    loosen_holds(round_)
    draw_lines(round_, foresee(round_, {key: order}, [key]), list(round_.places))
    open_riders_turn(round_, key)
    for one in order[: order.index(action)]:
        if one.takes(key) is not Cost.REACTION:
            one.resolve(round_, key)
    if charging := isinstance(action, Charge):
        go_to(round_, key, action.ends_at(key, round_.spots(), round_.speed(key)))
    blow = action.aim_blow(round_, key)
    return replace(blow, part=action.aim, charging=charging) if isinstance(action, Attack | Charge) else blow


def _unhindered(round_: Round, blow: Blow) -> float:
    """That a rider keeps steady for the blow, and that concealment does not foil it."""
    chance = 1.0
    if round_.mount_of(blow.attacker):
        told = len(round_.events)
        is_steady(round_, blow.attacker, blow.action)
        ride = round_.events[told].workings[0]
        assert ride.against
        chance = sum(face > 1 and face + bonus_of(ride.total) >= ride.against.value for face in FACES) / 20
    for concealment in concealment_rolls(round_, blow):
        assert concealment.against
        chance *= odds.at_least(spread_of(concealment.total), concealment.against.value)
    return chance


def _maneuver(round_: Round, action: Maneuver, blow: Blow, veiled: bool) -> Odds:
    if not action.is_of_use(round_, blow.target):
        return Odds(note=odds.LOST)
    penalty = jolting(round_, blow.attacker) if action.HANDIWORK else ()
    unhindered, rolls = _unhindered(round_, blow), contest(round_, blow, *penalty)
    assert rolls.against
    own, theirs = spread_of(rolls.total), spread_of(rolls.against)

    def against(spread: Spread) -> tuple[Measure, ...]:
        return (Measure(odds.SUCCESS, unhindered * odds.beats(own, spread)),)

    if not veiled or len(theirs) == 1:  # the helpless put up no roll
        return Odds(against(theirs))

    def parried_with(bonus: int) -> tuple[Measure, ...]:
        return against({face + bonus: 1 / 20 for face in FACES})

    marks = [bonus_of(rolls.total) + lead for lead in PARRY_LEADS]
    return Odds(by_defense=odds.ladder(_("Their attack bonus"), parried_with, PARRIES, marks))


def _strike(round_: Round, blow: Blow, veiled: bool) -> Odds:
    unhindered, defense = _unhindered(round_, blow), defense_against(round_, blow)
    bonus = bonus_of(attack_roll(round_, blow, defense).total)
    plain, doubled = (_damage(round_, blow, doubled=critical) for critical in (False, True))
    means = odds.mean(plain), odds.mean(doubled)
    graves = None if veiled else _grave_wounds(round_, blow.target, plain, doubled)

    def against(number: int) -> tuple[Measure, ...]:
        hit, critical = (unhindered * chance for chance in _hit_and_critical(number - bonus))
        return (
            Measure(odds.HIT, hit + critical),
            Measure(odds.CRITICAL, critical),
            *([Measure(odds.GRAVE_WOUND, hit * graves[0] + critical * graves[1])] if graves else ()),
            Measure(odds.DAMAGE, hit * means[0] + critical * means[1], is_chance=False),
        )

    if not veiled:
        return Odds(against(defense.value))
    label = _("Damage of a plain hit")
    through = {
        armor: (Measure(label, sum(max(0, lost - armor) * p for lost, p in plain.items()), is_chance=False),)
        for armor in odds.ARMORS
    }
    marks = [bonus + lead for lead in DEFENSE_LEADS]
    return Odds(
        by_defense=odds.ladder(_("Defense, with dodge"), against, DEFENSES, marks),
        by_armor=Scale(_("Armor on that part"), through, odds.ARMORS),
    )


@lru_cache(maxsize=256)
def _hit_and_critical(needed: int) -> tuple[float, float]:
    """Of a bare d20 against this number. The first leaves the criticals out."""
    rolls = (Check(Purpose.ATTACK, face, Total.of(None, die(face)), difficulty(needed)) for face in FACES)
    results = Counter(map(result_of, rolls))
    return results[Result.HIT] / 20, results[Result.CRITICAL] / 20


def _damage(round_: Round, blow: Blow, *, doubled: bool) -> Spread:
    """What gets through the armor: each total of the weapon's dice is dealt as if it were fixed."""
    dice = distribution(parse(blow.weapon.damage), budget=odds.BUDGET)
    if len(dice.chances) > MOST_DAMAGES:
        raise TooManyWays(dice.expression)
    unspent, spread = round_.bonuses, defaultdict[int, float](float)
    spends = unspent.feats or any(one.once for one in unspent.adjustments)
    for total, chance in dice.chances.items():
        round_.bonuses = deepcopy(unspent) if spends else unspent
        fixed = replace(blow, weapon=blow.weapon.model_copy(update={"damage": str(total)}))
        dealt = damage.dealt(round_, fixed, doubled=doubled)
        spread[damage.taken(round_, fixed, dealt, doubled=doubled).value] += chance
    round_.bonuses = unspent
    return spread


def _grave_wounds(round_: Round, key: Key, *damages: Spread) -> list[float]:
    """For each: that it takes their last RES, or reaches their threshold and they fail the save."""
    victim = round_.fighters[key]
    res, threshold = res_of(victim), wound_threshold(victim)
    saves = spread_of(save(round_, key, "fortitude", Purpose.WOUND_SAVE, difficulty(SAVE_BASE)).total)

    def wounds(lost: int) -> float:
        if lost and lost >= res:
            return 1
        return odds.beats({SAVE_BASE + lost: 1}, saves) if lost and lost >= threshold else 0

    return [sum(chance * wounds(lost) for lost, chance in spread.items()) for spread in damages]
