"""Splits one melee into groups: each fighter of the smaller side, and the foes who are on them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

from rulesets.core.documents import Key
from rulesets.nsd20.fight import Pair, pair
from rulesets.nsd20.melee.lines import MOST_ON_ONE
from rulesets.nsd20.melee.seating import best_seating
from rulesets.nsd20.space import in_reach


@dataclass(frozen=True, slots=True)
class Melee:
    sides: Mapping[Key, str]  # two of them; the fighters are in initiative order
    spots: Mapping[Key, float]
    targets: Mapping[Key, Key]
    kept: Collection[Pair]  # from last round


def split(melee: Melee) -> list[Pair]:
    """Each of the larger side with their opponent. Those for whom there is no room are left out."""
    sides, kept = tuple(melee.sides.items()), frozenset(melee.kept)
    return list(_recall(sides, frozenset(melee.spots.items()), frozenset(melee.targets.items()), kept))


@lru_cache(maxsize=256)
def _recall(
    sides: tuple[tuple[Key, str], ...],
    spots: frozenset[tuple[Key, float]],
    targets: frozenset[tuple[Key, Key]],
    kept: frozenset[Pair],
) -> tuple[Pair, ...]:
    """A melee mostly stands as it stood the round before."""
    return tuple(_split(Melee(dict(sides), dict(spots), dict(targets), kept)))


def _split(melee: Melee) -> list[Pair]:
    bands = (
        [key for key in melee.sides if melee.sides[key] == side] for side in sorted({*melee.sides.values()})
    )
    few, many = sorted(bands, key=len)
    if len(many) == 1:
        return [(many[0], few[0])]
    superior = len(many) >= 2 * len(few)
    # Great superiority lets the larger side choose first. Without it, no group is over two on one.
    choosers = [*many, *few] if superior else list(melee.sides)
    say = {key: 1 << rank for rank, key in enumerate(reversed(choosers))}  # each outweighs all who follow
    seats = [(foe, nth) for nth in range(MOST_ON_ONE if superior else 2) for foe in few]

    def merits(key: Key, foe: Key) -> tuple[int, ...]:
        """What speaks for facing that foe, the weightiest first."""
        kept = pair(key, foe) in melee.kept
        return (
            in_reach(melee.spots[key], melee.spots[foe]),
            kept and not (superior and melee.targets.get(key, foe) != foe),
            say[key] * (melee.targets.get(key) == foe) + say[foe] * (melee.targets.get(foe) == key),
            kept,
        )

    rows = [{foe: merits(key, foe) for foe in few} for key in many]
    # Above all, every foe has an opponent. Last of all, the groups are as even as can be.
    seating = best_seating([[(nth == 0, *row[foe], MOST_ON_ONE - nth) for foe, nth in seats] for row in rows])
    return [(key, seats[seat][0]) for key, seat in zip(many, seating, strict=True) if seat is not None]
