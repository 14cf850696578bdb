"""The odds of an attack, from the sums of a trial round."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from math import prod

from rulesets.core import odds
from rulesets.core.documents import Key
from rulesets.core.events import Working
from rulesets.core.odds import LoadedDice, Measure, Odds, Scale, Spread, bonus_of, spread_of
from rulesets.core.state import Character
from rulesets.dice.expression import Rank
from rulesets.edad_de_piedra.actions.base import Assault, Deed
from rulesets.edad_de_piedra.actions.charge import Charge
from rulesets.edad_de_piedra.actions.maneuvers import Impale, TwoWeapons
from rulesets.edad_de_piedra.actions.strike import Armed, Strike, named
from rulesets.edad_de_piedra.actions.wrestling import Wrestle
from rulesets.edad_de_piedra.attacks import CRITICAL_OVER
from rulesets.edad_de_piedra.character import Fighter, health_at, res_of
from rulesets.edad_de_piedra.condition import Condition, Health
from rulesets.edad_de_piedra.damage_odds import Harm
from rulesets.edad_de_piedra.fight import EdadState, Ground, Stat
from rulesets.edad_de_piedra.gear import Kind, Weapon
from rulesets.edad_de_piedra.options import DamageTiming
from rulesets.edad_de_piedra.orders import check_order
from rulesets.edad_de_piedra.phases import resolve
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.rolls import Purpose, chance_of
from rulesets.edad_de_piedra.round import Round
from rulesets.edad_de_piedra.sheet import Sheet

DEFENSES = range(5, 31)
DEFENSE_MARKS = range(10, 26, 3)  # a released name: the marks follow the attacker's roll
COVERS, COVER_MARKS = range(11), (0, 3, 4, 5, 10)
BOTH_BLOWS = _("For the two blows together, each as if the other had not landed.")

_LUCKY = LoadedDice({Purpose.FLANK: 10})
_ANY_SHEET, _ANY_WEAPON = Sheet(), Weapon(key="any", damage="1")


@dataclass(frozen=True, slots=True)
class _Swing:
    roll: Working
    harm: Harm

    def chances(self, number: int) -> tuple[float, float, float]:
        """Of a miss, a plain hit and a critical, against this number."""
        bonus, rank = bonus_of(self.roll.total), Rank(self.roll.total.parts[0].text.removeprefix("1o3d10"))
        needed = number - bonus + (self.harm.weapon.kind is not Kind.MISSILE)  # a shot need only reach it
        great = max(needed, CRITICAL_OVER + 1 - bonus)
        hit = chance_of(needed, rank)
        critical = chance_of(great, rank) + _triple(needed, rank) - _triple(great, rank)
        return 1 - hit, hit - critical, critical


def odds_of(state: EdadState, key: Key, actions: Sequence[Deed], secret: Collection[Key]) -> Odds | None:
    state = odds.as_known(state, secret, _stand_in)
    order = odds.without_fallbacks(check_order(Ground(state), key, actions))
    if not order or not isinstance(action := order[-1], Armed | Wrestle):
        return None
    # The trial's damage waits, or its first blow would change the sums of its second.
    waiting = state.options.model_copy(update={"damage_timing": DamageTiming.END_OF_ROUND})
    events = resolve(replace(state, options=waiting), {key: order}, _LUCKY).events
    rolls = [one for event in events for one in event.workings if one.purpose == Purpose.ATTACK]
    if not rolls:
        too_far = any(event.terms.get("why") == "too_far" for event in events)
        return Odds(note=odds.OUT_OF_REACH if too_far else odds.LOST)
    if not isinstance(action, Strike):
        return _contest(action, rolls[0], action.target in secret)
    harms = _harms(Round(state, _LUCKY), key, action, charged=isinstance(order[0], Charge))
    swings = [_Swing(roll, harm) for roll, harm in zip(rolls, harms, strict=True)]
    return _veiled(swings) if action.target in secret else _open(swings, state.characters[action.target])


def _stand_in(one: Fighter) -> Fighter:
    """The body stays, since the order form already offers its parts. They are taken to be armed."""
    sheet = _ANY_SHEET.model_copy(update={"body": one.sheet.body})
    condition = Condition(health=one.condition.health, states=one.condition.states)
    return Character(one.key, one.name, sheet, condition, (_ANY_WEAPON,))


def _triple(needed: int, rank: Rank) -> float:
    """That the first three dice are alike, and the roll comes to at least this much."""
    return (sum(face >= needed for face in range(1, 10)) + chance_of(needed - 10, rank)) / 1000


def _contest(action: Assault, roll: Working, veiled: bool) -> Odds:
    """Wrestling, or the blow of a disarm, after which the target may still keep their grip."""
    label, own = odds.SUCCESS if isinstance(action, Wrestle) else odds.HIT, spread_of(roll.total)
    if not veiled:
        assert roll.against
        return Odds((Measure(label, odds.beats(own, spread_of(roll.against))),))
    return Odds(by_defense=_to_beat(own, lambda number: (Measure(label, odds.beats(own, {number: 1})),)))


def _to_beat(own: Spread, against: Callable[[int], tuple[Measure, ...]]) -> Scale:
    return odds.ladder(_("Number to beat"), against, DEFENSES, odds.marks_for(own))


def _harms(round_: Round, key: Key, action: Strike, *, charged: bool) -> list[Harm]:
    one, victim = round_.fighters[key], round_.fighters[action.target]
    weapons = [action.wielded(round_, key)]
    if isinstance(action, TwoWeapons):
        weapons.append(named(one, action.second, Kind.MELEE))
    doublings = charged + isinstance(action, Impale)
    added = [sum(part.value for part in round_.modifiers.take(key, Stat.DAMAGE)) for _weapon in weapons]
    return [
        Harm(one, victim, weapon, action.aim, doublings, more, round_.options.multiply)
        for weapon, more in zip(weapons, added, strict=True)
    ]


def _measures(swings: Sequence[_Swing], numbers: Sequence[int]) -> tuple[Measure, Measure, Measure]:
    falls = [swing.chances(number) for swing, number in zip(swings, numbers, strict=True)]
    damage = sum(
        chance * points
        for swing, chances in zip(swings, falls, strict=True)
        for chance, points in zip(chances, swing.harm.means, strict=True)
    )
    return (
        Measure(odds.HIT, 1 - prod(miss for miss, _hit, _critical in falls)),
        Measure(odds.CRITICAL, 1 - prod(1 - critical for _miss, _hit, critical in falls)),
        Measure(odds.DAMAGE, damage, is_chance=False),
    )


def _open(swings: Sequence[_Swing], victim: Fighter) -> Odds:
    numbers = [swing.roll.against.value for swing in swings if swing.roll.against]
    hit, critical, damage = _measures(swings, numbers)
    first, *rest = (_points(swing, number) for swing, number in zip(swings, numbers, strict=True))
    res, most = res_of(victim), victim.sheet.max_res
    enough = next(
        points
        for points in range(1, max(res, 0) + 2)
        if health_at(res - points, most) not in (Health.UNHURT, Health.WOUNDED)
    )
    # The second blow must do more than the first left undone.
    grave = odds.beats(rest[0] if rest else {0: 1}, {enough - 1 - done: p for done, p in first.items()})
    return Odds((hit, critical, Measure(odds.GRAVE_WOUND, grave), damage), note=BOTH_BLOWS if rest else None)


def _points(swing: _Swing, number: int) -> Spread:
    spread = defaultdict[int, float](float)
    for chance, falls in zip(swing.chances(number), swing.harm.spreads, strict=True):
        for points, share in falls.items():
            spread[points] += chance * share
    return spread


def _veiled(swings: Sequence[_Swing]) -> Odds:
    first = swings[0]
    if first.harm.weapon.kind is Kind.MISSILE:
        assert first.roll.against
        in_the_open = first.roll.against.value
        steps = {cover: _measures(swings, [in_the_open + cover]) for cover in COVERS}
        by_defense = Scale(_("Their cover"), steps, COVER_MARKS)
    else:
        own = spread_of(first.roll.total)
        by_defense = _to_beat(own, lambda number: _measures(swings, [number] * len(swings)))
    plain, label = first.harm.spreads[1], _("Damage of a plain hit")
    through = {
        armor: (Measure(label, sum(max(0, lost - armor) * p for lost, p in plain.items()), is_chance=False),)
        for armor in odds.ARMORS
    }
    by_armor = Scale(_("Absorption"), through, odds.ARMORS)
    return Odds(by_defense=by_defense, by_armor=by_armor, note=BOTH_BLOWS if len(swings) > 1 else None)
