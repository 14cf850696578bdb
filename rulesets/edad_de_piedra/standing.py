"""What a fighter does for whom nobody declares."""

from collections.abc import Iterator
from functools import partial

from rulesets.core.documents import Key
from rulesets.core.standing import Repertoire, Standing, Target, WhenAllyDying, WhenHurt
from rulesets.core.tactics import Sight, first_legal
from rulesets.edad_de_piedra.actions.base import Deed
from rulesets.edad_de_piedra.actions.care import Recover, Staunch
from rulesets.edad_de_piedra.actions.charge import Charge
from rulesets.edad_de_piedra.actions.movement import Flee, Move, Stand
from rulesets.edad_de_piedra.actions.pick_up import PickUp, fallen
from rulesets.edad_de_piedra.actions.strike import Attack, carries
from rulesets.edad_de_piedra.actions.wait import Wait
from rulesets.edad_de_piedra.actions.wrestling import BreakFree
from rulesets.edad_de_piedra.character import has, is_beast, is_bleeding, is_fist, speed
from rulesets.edad_de_piedra.condition import Health, Status
from rulesets.edad_de_piedra.fight import REACH, Ground
from rulesets.edad_de_piedra.gear import Kind, Weapon
from rulesets.edad_de_piedra.orders import check_order, may_declare
from rulesets.edad_de_piedra.summary import summary

BADLY_HURT = (Health.GRAVELY_WOUNDED,)
# Nobody is told to defend: a dodge does nothing against a blow.
REPERTOIRE = Repertoire(
    tuple(Target), True, (WhenHurt.FIGHT_ON, WhenHurt.FALL_BACK), tuple(WhenAllyDying), BADLY_HURT
)


def standing_order(ground: Ground, key: Key, standing: Standing) -> tuple[Deed, ...]:
    if not may_declare(ground, key):
        return ()
    return first_legal(_wishes(ground, key, standing), partial(check_order, ground, key))


def _wishes(ground: Ground, key: Key, standing: Standing) -> Iterator[list[Deed]]:
    one = ground.fighters[key]
    if has(one, Status.GRAPPLED):
        yield [BreakFree()]
    if has(one, Status.STUNNED):
        yield [Recover()]
    sight = Sight(
        ground.opening,
        key,
        foes=ground.foes(key),
        allies=ground.allies(key),
        reach=REACH,
        summary=lambda other: summary(ground.fighters[other]),
        hurt=(Health.WOUNDED, *BADLY_HURT),
        badly_hurt=BADLY_HURT,
    )
    if patient := sight.patient(standing):
        yield from _help(ground, key, patient)
    if sight.stance(standing) is WhenHurt.FALL_BACK:
        yield from _fall_back(ground, key, sight.retreat(speed(one)))
    if foe := sight.target(standing):
        yield from _fight(ground, key, foe, standing.weapon)
    yield _getting_up(ground, key) or [Wait()]


def _help(ground: Ground, key: Key, patient: Key) -> Iterator[list[Deed]]:
    one, getting_up = ground.fighters[key], _getting_up(ground, key)
    gap = ground.distance(key, patient) - REACH
    if gap <= 0:
        yield [*getting_up, Staunch(target=patient)]
    elif getting_up:
        yield getting_up
    elif speed(one):
        step = min(gap, speed(one)) * (1 if ground.at(patient) > ground.at(key) else -1)
        going = Flee(to=round(ground.at(key) + step, 6)) if ground.is_locked(key) else Move(target=patient)
        yield [going, Staunch(target=patient)] if gap <= speed(one) else [going]


def _fall_back(ground: Ground, key: Key, spot: float | None) -> Iterator[list[Deed]]:
    """Once clear, they see to their own wounds. Whoever is caught with nowhere to go fights."""
    locked = ground.is_locked(key)
    tending: list[Deed] = [Staunch()] if is_bleeding(ground.fighters[key]) else []
    if spot is not None:
        yield _getting_up(ground, key) or [Flee(to=spot) if locked else Move(to=spot), *tending]
    if not locked:
        yield [*_getting_up(ground, key), *tending] or [Wait()]


def _fight(ground: Ground, key: Key, foe: Key, favorite: Key | None) -> Iterator[list[Deed]]:
    one, arsenal, getting_up = ground.fighters[key], Attack.arsenal(ground, key), _getting_up(ground, key)
    chosen = [weapon for weapon in arsenal if weapon.key == favorite]
    if not chosen:
        empty_handed = not is_beast(one) and all(is_fist(one, weapon) for weapon in arsenal)
        for weapon in sorted(fallen(one), key=lambda weapon: weapon.key != favorite):
            if (weapon.key == favorite or empty_handed) and _is_worth_fetching(ground, key, weapon):
                yield getting_up or [PickUp(weapon=weapon.key)]
    distance = ground.distance(key, foe)
    for weapon in chosen or arsenal:
        if distance <= REACH if weapon.kind is Kind.MELEE else carries(weapon, distance):
            yield [*getting_up, Attack(target=foe, weapon=weapon.key)]
    if getting_up:
        yield getting_up
    if melee := [weapon for weapon in chosen or Charge.arsenal(ground, key) if weapon.kind is Kind.MELEE]:
        charge = Charge(target=foe, weapon=melee[0].key)
        if foe in Charge.marks(ground, key) and charge.arrives(ground, key):
            yield [charge]
        if distance <= speed(one) + REACH:
            yield [Move(target=foe), Attack(target=foe, weapon=melee[0].key)]
    yield [Move(target=foe)]


def _is_worth_fetching(ground: Ground, key: Key, weapon: Weapon) -> bool:
    one, here = ground.fighters[key], ground.at(key)
    if weapon.kind is Kind.MISSILE and one.condition.shots == 0:
        return False
    at_hand = round(abs(ground.lying.get(key, {}).get(weapon.key, here) - here), 6) <= REACH
    return at_hand or bool(speed(one) and not ground.is_locked(key))


def _getting_up(ground: Ground, key: Key) -> list[Deed]:
    return [Stand()] if has(ground.fighters[key], Status.PRONE) else []
