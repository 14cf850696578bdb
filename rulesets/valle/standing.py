"""What a fighter does for whom nobody declares."""

from collections.abc import Iterator
from functools import partial
from math import copysign, inf

from rulesets.core.documents import Action, Key
from rulesets.core.standing import Repertoire, Standing, Target, WhenHurt
from rulesets.core.state import places_of
from rulesets.core.tactics import Sight, first_legal
from rulesets.valle.actions import FARTHEST, Attack, Move, PickUp, StandUp, Wait
from rulesets.valle.character import Fighter, in_hand, on_the_ground
from rulesets.valle.condition import Health, Status
from rulesets.valle.fight import ValleState, fight_of, is_fighting
from rulesets.valle.gear import Weapon
from rulesets.valle.holds import is_held
from rulesets.valle.opponents import foes_of, in_reach
from rulesets.valle.options import Options
from rulesets.valle.orders import check_order
from rulesets.valle.summary import summary

HURT = (Health.WOUNDED,)  # all that an onlooker can tell


def repertoire(options: Options) -> Repertoire:
    """Nobody is ever dying, everyone defends anyway, and only a reach makes a retreat worth its turn."""
    retreats = () if options.reach is None else (WhenHurt.FALL_BACK,)
    return Repertoire(tuple(Target), True, (WhenHurt.FIGHT_ON, *retreats), badly_hurt=HURT)


def standing_order(state: ValleState, key: Key, standing: Standing) -> tuple[Action, ...]:
    if not is_fighting(state, key):
        return ()
    wishes = ([wish] for wish in _wishes(state, key, standing))
    return first_legal(wishes, partial(check_order, state, key))


def _wishes(state: ValleState, key: Key, standing: Standing) -> Iterator[Action]:
    one, sight = state.characters[key], _sight(state, key)
    if (foe := sight.target(standing)) and not is_held(state, key):
        if Status.PRONE in one.condition.states:
            yield StandUp()
        if state.options.reach is not None and sight.stance(standing) is WhenHurt.FALL_BACK:
            if (spot := sight.retreat(one.sheet.speed)) is not None and abs(spot) <= FARTHEST:
                yield Move(to=spot)
            if not any(in_reach(state, key, other) for other in sight.foes):
                yield Wait()
        weapon = _weapon(one, standing.weapon)
        if weapon and weapon in on_the_ground(one):
            yield PickUp(weapon=weapon.key)
        attack = Attack(target=foe, weapon=weapon.key if weapon else None)
        if in_reach(state, key, foe):
            yield attack
        gap, here = sight.distance(foe) - sight.reach, sight.at(key)
        spot = round(here + copysign(min(one.sheet.speed, gap), sight.at(foe) - here), 3)
        if abs(spot) <= FARTHEST:
            # Two who ran at each other's spots would swap places: whoever is reached first strikes instead.
            move = Move(to=spot)
            yield attack.model_copy(update={"fallback": move}) if gap <= one.sheet.speed else move
    yield Wait()


def _weapon(one: Fighter, favorite: Key | None) -> Weapon | None:
    """Their favorite, else the first in hand, else one to pick up. A shield comes last."""
    return min(
        (*in_hand(one), *on_the_ground(one)),
        key=lambda weapon: (weapon.key != favorite, weapon.shield),
        default=None,
    )


def _sight(state: ValleState, key: Key) -> Sight:
    own = places_of(state)[key].side
    side = (place.key for place in fight_of(state).places if place.side == own)
    return Sight(
        state,
        key,
        foes=foes_of(state, key),
        allies=[other for other in side if other != key and other in state.characters],
        reach=inf if state.options.reach is None else state.options.reach,
        summary=lambda other: summary(state.characters[other]),
        hurt=HURT,
        badly_hurt=HURT,
    )
