"""The odds of an attack, from the sums of a trial exchange."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from rulesets.core import odds
from rulesets.core.documents import Action, Key
from rulesets.core.events import Working
from rulesets.core.odds import LoadedDice, Measure, Odds, Scale, Spread, spread_of
from rulesets.core.state import Character
from rulesets.dice.odds import distribution
from rulesets.dice.parser import parse
from rulesets.valle.actions import Attack
from rulesets.valle.character import Fighter, is_down
from rulesets.valle.condition import Condition
from rulesets.valle.damage import strike
from rulesets.valle.fight import ValleState
from rulesets.valle.gear import Weapon
from rulesets.valle.maneuvers import HARMFUL, Maneuver
from rulesets.valle.orders import check_order
from rulesets.valle.phrases import _
from rulesets.valle.round import Round, action_of
from rulesets.valle.sheet import Sheet
from rulesets.valle.turns import resolve

TOUGHNESS = range(3, 14, 2)
WOUND = _("Wound")

_ANY_SHEET = Sheet()
_ANY_GEAR = (Weapon(key="any"), Weapon(key="any-shield", shield=True))


def odds_of(state: ValleState, key: Key, actions: Sequence[Action], secret: Collection[Key]) -> Odds | None:
    state = odds.as_known(state, secret, _stand_in)
    order = odds.without_fallbacks(check_order(state, key, actions))
    if (attack := action_of(order, Attack)) is None:
        return None
    told = {event.kind: event for event in resolve(state, {key: order}, LoadedDice()).events}
    if "attacks" not in told:
        return Odds(note=odds.OUT_OF_REACH if "out_of_reach" in told else odds.LOST)
    rolls, veiled = told["attacks"].workings[-1], attack.target in secret
    own = spread_of(rolls.total)
    damage, resistance = _damage(state, key, attack) if attack.maneuver in HARMFUL else ({}, None)

    def against(defense: Spread) -> tuple[Measure, ...]:
        hit = odds.beats(own, defense)
        if not damage:
            return (Measure(odds.SUCCESS, hit),)
        wound = None if veiled or resistance is None else hit * odds.at_least(damage, resistance)
        return (
            Measure(odds.HIT, hit),
            *([] if wound is None else [Measure(WOUND, wound)]),
            Measure(odds.DAMAGE, hit * odds.mean(damage), is_chance=False),
        )

    if not veiled:
        assert rolls.against
        return Odds(against(spread_of(rolls.against)))
    defenses, marks = _defenses(state.characters[key]), odds.marks_for(own)
    return Odds(
        by_defense=odds.ladder(_("Their defense roll"), lambda one: against({one: 1}), defenses, marks),
        by_armor=None if resistance is None else _by_toughness(damage),
        note=_("Their Fortitude counts as 0 here.")
        if attack.maneuver in (Maneuver.GRAPPLE, Maneuver.EXHAUST)
        else None,
    )


def _stand_in(one: Fighter) -> Fighter:
    """Size stays, since the order form already shows what it costs."""
    sheet = _ANY_SHEET.model_copy(update={"size": one.sheet.size})
    condition = Condition(wounds=sheet.max_wounds * is_down(one), states=one.condition.states)
    return Character(one.key, one.name, sheet, condition, _ANY_GEAR)


def _damage(state: ValleState, key: Key, attack: Attack) -> tuple[Spread, int | None]:
    """What a blow that lands comes to, and how much makes a wound, if it can make one."""
    round_ = Round(state, {}, LoadedDice())
    strike(round_, key, attack, attack.target)
    blow: Working = next(event.workings[0] for event in round_.events if event.workings)
    unfloored = replace(blow.total, parts=tuple(part for part in blow.total.parts if part.source != "floor"))
    spread: dict[int, float] = {}
    for value, chance in spread_of(unfloored).items():
        spread[max(0, value)] = spread.get(max(0, value), 0) + chance
    return spread, blow.against.value if blow.against else None


def _defenses(one: Fighter) -> range:
    """A table may roll a d10, a d100 or a pool, so the scale goes by the attacker's own dice."""
    step = max(1, round(distribution(parse(one.sheet.attack), budget=odds.BUDGET).mean / 3))
    return range(0, 6 * step + 1, 1 if step <= 5 else step)


def _by_toughness(damage: Spread) -> Scale:
    steps = {sum_: (Measure(_("A hit wounds"), odds.at_least(damage, sum_)),) for sum_ in TOUGHNESS}
    return Scale(_("Resistance + unpierced Protection"), steps, TOUGHNESS)
