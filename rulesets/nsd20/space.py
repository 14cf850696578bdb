"""The line that fighters stand on: reach, speed and closing in."""

from collections.abc import Iterable, Mapping
from math import copysign
from operator import attrgetter

from rulesets.core.documents import Key
from rulesets.core.state import Place
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.condition import Status
from rulesets.nsd20.fight import NSd20Fight
from rulesets.nsd20.states import hindrance

REACH = 2  # meters; ours
_MOUNT = attrgetter("mount")


def distance(one: float, other: float) -> float:
    """To the millimeter, so that 2.1 and 4.1 are 2 m apart."""
    return round(abs(one - other), 3)


def in_reach(one: float, other: float) -> bool:
    return abs(one - other) <= REACH or distance(one, other) <= REACH  # rounding is the slow part


def up_to(at: float, goal: float, meters: float) -> float:
    """Where someone stops who goes at most this far to get the goal within reach."""
    gap = max(0, distance(at, goal) - REACH)
    return round(at + copysign(min(gap, meters), goal - at), 3)


def uses_positions(fight: NSd20Fight) -> bool:
    return any(place.at or place.key in fight.placed for place in fight.places)


def ever_placed(fight: NSd20Fight, places: Iterable[Place]) -> tuple[Key, ...]:
    return tuple(sorted({*fight.placed, *(place.key for place in places if place.at)}))


def speed_of(key: Key, places: Mapping[Key, Place], fighters: Mapping[Key, Fighter]) -> float:
    """Meters in one move: a rider's are the mount's. Ours: whoever is held, or ridden, does not choose."""
    if Status.GRAPPLED in fighters[key].condition.states or key in map(_MOUNT, places.values()):
        return 0
    if (ridden := places[key].mount) is None:
        return fighters[key].sheet.speed
    mount = fighters[ridden]
    return 0 if hindrance(mount, ()) or Status.GRAPPLED in mount.condition.states else mount.sheet.speed
