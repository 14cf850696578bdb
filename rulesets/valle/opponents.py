"""Who can strike whom, and who is fighting whom."""

from rulesets.core.derived import derived
from rulesets.core.documents import Key
from rulesets.core.state import Place, places_of
from rulesets.valle.fight import Pair, ValleState, distance, fight_of, is_fighting
from rulesets.valle.holds import holds


def in_reach(state: ValleState, one: Key, other: Key) -> bool:
    reach = state.options.reach
    return reach is None or distance(state, one, other) <= reach or {one, other} in map(set, holds(state))


@derived
def pairs(state: ValleState) -> tuple[Pair, ...]:
    fight, places = fight_of(state), places_of(state)
    found = {
        (min(one, other), max(one, other))
        for one, other in (*holds(state), *fight.engaged)
        if is_fighting(state, one)
        and is_fighting(state, other)
        and places[one].side != places[other].side
        and in_reach(state, one, other)
    }
    return tuple(sorted(found))


def foes_of(state: ValleState, key: Key) -> list[Key]:
    """Those still up: their own last target, then their other opponents, then the nearest."""
    fight, paired = fight_of(state), {other for pair in pairs(state) if key in pair for other in pair}
    side, targets = places_of(state)[key].side, {target for one, target in fight.engaged if one == key}
    spots = {place.key: place.at for place in _standing(state) if place.side != side}
    one_at_each = {at: foe for foe, at in spots.items()}
    gaps = {at: distance(state, key, foe) for at, foe in one_at_each.items()}
    return sorted(spots, key=lambda foe: (foe not in paired, foe not in targets, gaps[spots[foe]]))


@derived
def _standing(state: ValleState) -> list[Place]:
    return [place for place in fight_of(state).places if is_fighting(state, place.key)]
