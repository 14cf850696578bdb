"""Who is paired with whom as a round opens, and whom a fighter is likeliest to attack.

It rests only on what anyone there can see.
"""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from rulesets.core.derived import derived
from rulesets.core.documents import Key
from rulesets.core.state import Place
from rulesets.nsd20.character import Fighter, is_down
from rulesets.nsd20.fight import NSd20Fight, NSd20State, Pair, fight_of, places_of
from rulesets.nsd20.space import REACH, distance, in_reach


class _Side(NamedTuple):
    """What all the fighters of one side see."""

    foes: list[Place]  # those who stand, in joining order
    opponents: dict[Key, Key | None]  # of each of its own who stands


@derived
def standing_pairs(state: NSd20State) -> tuple[Pair, ...]:
    """Last round's pairs that are still on their feet, foes, and within reach."""
    fight = fight_of(state)
    return still_paired(fight.pairs, places_of(state), state.characters, fight.mounts)


def still_paired(
    pairs: Iterable[Pair],
    places: Mapping[Key, Place],
    fighters: Mapping[Key, Fighter],
    mounts: Collection[Key],
) -> tuple[Pair, ...]:
    up = _standing(places, fighters, mounts)
    return tuple(
        (one, other)
        for one, other in pairs
        if one in up and other in up and up[one].side != up[other].side and in_reach(up[one].at, up[other].at)
    )


def partners(pairs: Iterable[Pair]) -> dict[Key, list[Key]]:
    paired: dict[Key, list[Key]] = {}
    for one, other in pairs:
        paired.setdefault(one, []).append(other)
        paired.setdefault(other, []).append(one)
    return paired


@derived
def standing_partners(state: NSd20State) -> dict[Key, list[Key]]:
    return partners(standing_pairs(state))


def standing_foes(state: NSd20State, key: Key) -> list[Place]:
    """Their opponents first; then the nearest, the least beset by allies, and the first to have joined."""
    places = places_of(state)
    me = places[key]
    foes, opponents = _sides(state)[me.side]
    if len(foes) < 2:
        return list(foes)
    beset = [foe for foe in opponents.values() if foe]  # once for each fighter on them
    # The free allies who joined earlier pick first, so that a band does not all pile on one foe.
    for ally, opponent in opponents.items():
        if ally == key:
            break
        if not opponent:
            beset.append(_most_appealing(places[ally], foes, beset).key)
    mine, opponent = standing_partners(state).get(key, ()), opponents.get(key)
    return sorted(foes, key=lambda foe: (foe.key not in mine, foe.key != opponent, _appeal(me, foe, beset)))


def likeliest_foe(state: NSd20State, key: Key) -> Place | None:
    """The first of `standing_foes`. Whoever has an opponent need not rank the rest."""
    places = places_of(state)
    if opponent := _sides(state)[places[key].side].opponents.get(key):
        return places[opponent]
    return next(iter(standing_foes(state, key)), None)


@derived
def _sides(state: NSd20State) -> dict[str, _Side]:
    fight, paired = fight_of(state), standing_partners(state)
    standing = _standing(places_of(state), state.characters, fight.mounts).values()
    sides = {}
    for side in {place.side for place in fight.places}:
        foes = [place for place in standing if place.side != side]
        among, own = [foe.key for foe in foes], [place.key for place in standing if place.side == side]
        sides[side] = _Side(foes, {key: _opponent(fight, key, paired.get(key) or among) for key in own})
    return sides


def _standing(
    places: Mapping[Key, Place], fighters: Mapping[Key, Fighter], mounts: Collection[Key]
) -> dict[Key, Place]:
    return {key: place for key, place in places.items() if key not in mounts and not is_down(fighters[key])}


def _opponent(fight: NSd20Fight, key: Key, among: list[Key]) -> Key | None:
    for other in (fight.last_target.get(key), fight.last_attacker.get(key)):
        if other in among:
            return other
    return None


def _most_appealing(me: Place, foes: list[Place], beset: list[Key]) -> Place:
    return min(foes, key=lambda foe: _appeal(me, foe, beset))


def _appeal(me: Place, foe: Place, beset: list[Key]) -> tuple[float, int]:
    """The lower, the better. All who are within reach are equally near."""
    return REACH if in_reach(me.at, foe.at) else distance(me.at, foe.at), beset.count(foe.key)
