"""What a fighter does for whom nobody declares."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from rulesets.core.derived import derived
from rulesets.core.documents import Key
from rulesets.core.standing import Repertoire, Standing, Target, WhenAllyDying, WhenHurt
from rulesets.core.state import Place
from rulesets.core.tactics import Sight, first_legal
from rulesets.nsd20.actions.arms.attack import Attack
from rulesets.nsd20.actions.arms.total_defense import TotalDefense
from rulesets.nsd20.actions.base import NSd20Action
from rulesets.nsd20.actions.care.first_aid import FirstAid
from rulesets.nsd20.actions.equipment.draw import Draw
from rulesets.nsd20.actions.equipment.reload import Reload
from rulesets.nsd20.actions.maneuvers.break_free import BreakFree
from rulesets.nsd20.actions.movement.move import Move
from rulesets.nsd20.actions.movement.stand import Stand
from rulesets.nsd20.actions.plan import Plan
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.condition import Health, Status
from rulesets.nsd20.fight import NSd20State, fight_of
from rulesets.nsd20.gear import UNARMED, Weapon
from rulesets.nsd20.melee.opponents import likeliest_foe
from rulesets.nsd20.orders import check_planned, may_act
from rulesets.nsd20.space import REACH, uses_positions
from rulesets.nsd20.summary import summary
from rulesets.nsd20.weapons import is_in_hand, is_ready, is_unloaded

BADLY_HURT = (Health.BADLY_WOUNDED, Health.INCAPACITATED)
HURT = (Health.WEAKENED, *BADLY_HURT)
REPERTOIRE = Repertoire(tuple(Target), True, tuple(WhenHurt), tuple(WhenAllyDying), BADLY_HURT)

Order = Sequence[NSd20Action]


def standing_order(state: NSd20State, key: Key, standing: Standing) -> tuple[NSd20Action, ...]:
    if not may_act(state, key) or key in fight_of(state).mounts:
        return ()
    plan = Plan(state, key)
    return first_legal(_wishes(plan, standing), partial(check_planned, plan))


def _wishes(plan: Plan, standing: Standing) -> Iterator[Order]:
    if not standing.looks_around:
        if opponent := likeliest_foe(plan.state, plan.key):
            yield _fight(plan, opponent, standing.weapon)
        return
    sight = _sight(plan)
    if (patient := sight.patient(standing)) and (plan.speed or not plan.gap(plan.places[patient])):
        yield _help(plan, plan.places[patient])
    stance = sight.stance(standing)
    # With no positions there is nowhere to go, and breaking away would only turn their back.
    may_leave = stance is WhenHurt.FALL_BACK and uses_positions(plan.fight) and not plan.has(Status.PRONE)
    if may_leave and (spot := sight.retreat(plan.speed)) is not None:
        yield Move(to=spot), TotalDefense()
    if stance is not WhenHurt.FIGHT_ON:
        yield *_getting_up(plan), TotalDefense()
    if foe := sight.target(standing):
        yield _fight(plan, plan.places[foe], standing.weapon)


def _sight(plan: Plan) -> Sight:
    fight, key, side = plan.fight, plan.key, plan.place.side
    apart = (key, *fight.mounts)
    return Sight(
        plan.state,
        key,
        foes=[foe.key for foe in plan.foes],
        allies=[one.key for one in fight.places if one.side == side and one.key not in apart],
        reach=REACH,
        summary=lambda other: summary(plan.state.characters[other]),
        hurt=HURT,
        badly_hurt=BADLY_HURT,
    )


def _help(plan: Plan, patient: Place) -> Order:
    steps = [*_getting_up(plan), *_closing_in(plan, patient)]
    return (*steps, FirstAid(target=patient.key)) if len(steps) <= 1 else steps[:2]


def _fight(plan: Plan, foe: Place, favorite: Key | None) -> Order:
    """Attack with the first weapon that can this round; failing that, get ready to."""
    me, can_close = plan.me, not plan.gap(foe) or plan.speed
    chosen = [weapon for weapon in me.weapons if weapon.key == favorite and (weapon.ranged or can_close)]
    weapons = chosen or _readiest_first(me)
    for weapon in weapons:
        steps = _steps_to_attack(plan, foe, weapon)
        if len(steps) <= 1:
            return *steps, _attack(foe.key, weapon.key)
    usable = next((weapon for weapon in weapons if weapon.ranged or can_close), weapons[0])
    steps = [step for step in _steps_to_attack(plan, foe, usable) if plan.speed or not isinstance(step, Move)]
    return (*steps[:1], BreakFree()) if plan.has(Status.GRAPPLED) else steps[:2]


@lru_cache(maxsize=1024)
def _attack(target: Key, weapon: Key) -> Attack:
    """The same order comes round after round, and is validated once."""
    return Attack(target=target, weapon=weapon)


@derived
def _readiest_first(one: Fighter) -> list[Weapon]:
    """Bare hands are for someone who has no weapon at all."""
    return sorted(one.weapons, key=lambda weapon: not is_ready(one, weapon)) or [UNARMED]


def _steps_to_attack(plan: Plan, foe: Place, weapon: Weapon) -> list[NSd20Action]:
    """The move actions that must come first."""
    steps = _getting_up(plan)
    if not is_in_hand(plan.me, weapon):
        steps.append(Draw(weapon=weapon.key))
    if is_unloaded(plan.me, weapon):
        steps.append(Reload(weapon=weapon.key))
    return steps if weapon.ranged else [*steps, *_closing_in(plan, foe)]


def _getting_up(plan: Plan) -> list[NSd20Action]:
    return [Stand()] if plan.has(Status.PRONE) else []


def _closing_in(plan: Plan, goal: Place) -> list[NSd20Action]:
    """At most two moves."""
    gap = plan.gap(goal)
    return [Move(target=goal.key)] * (1 if gap <= plan.speed else 2) if gap else []
