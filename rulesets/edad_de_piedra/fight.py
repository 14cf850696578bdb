"""What a fight remembers between rounds, and the lie of the ground."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from pydantic import Field

from rulesets.core.adjusting import Adjuster
from rulesets.core.derived import derived
from rulesets.core.documents import Key
from rulesets.core.state import Fight, Outcome, State, places_of
from rulesets.edad_de_piedra.character import Fighter, can_fight, is_down
from rulesets.edad_de_piedra.condition import Status
from rulesets.edad_de_piedra.options import Options

REACH = 2


class Stat(StrEnum):
    """What the GM's modifiers can be added to."""

    ATTACK = "attack"
    DEFENSE = "defense"
    DAMAGE = "damage"
    INITIATIVE = "initiative"
    COVER = "cover"
    CHECK = "check"


class Angle(StrEnum):
    FLANK = "from_flank"
    REAR = "from_rear"


class EdadFight(Fight):
    surprised: tuple[Key, ...] = ()
    initiative: dict[Key, int] | None = None  # None until the round opens
    spent: tuple[str, ...] = ()  # the one-roll modifiers that went with this round's initiative
    facing: dict[Key, Key] = Field(default_factory=dict)  # whom each last fought hand to hand
    angles: dict[Key, tuple[Key, Angle]] = Field(default_factory=dict)  # whom each has flanked, and how far
    held_by: dict[Key, Key] = Field(default_factory=dict)
    lying: dict[Key, dict[Key, float]] = Field(default_factory=dict)  # where each one's weapons fell


EdadState = State[Fighter, EdadFight, Options]
EdadOutcome = Outcome[Fighter, EdadFight, Options]


def _is_in_a_hold(state: EdadState, key: Key, status: Status) -> bool:
    return bool(status is Status.GRAPPLED and state.fight and key in state.fight.held_by)


ADJUSTER = Adjuster(tuple(stat.value for stat in Stat), tuple(Status), _is_in_a_hold)


def is_fighting(state: EdadState, key: Key) -> bool:
    return key in places_of(state)


class Ground:
    """A working copy of a fight: who stands where, and with whom."""

    def __init__(self, state: EdadState) -> None:
        assert state.fight, "only asked during a fight"
        self.opening, self.options, self.fight = state, state.options, state.fight
        self.places = {place.key: place for place in self.fight.places if place.key in state.characters}
        self.fighters = {key: state.characters[key] for key in self.places}
        self.facing, self.angles = dict(self.fight.facing), dict(self.fight.angles)
        self.held_by = dict(self.fight.held_by)
        self.lying = {key: dict(spots) for key, spots in self.fight.lying.items()}

    def state(self) -> EdadState:
        kept = {name: getattr(self, name) for name in ("facing", "angles", "held_by", "lying")}
        fight = self.fight.model_copy(update={"places": tuple(self.places.values()), **kept})
        return replace(self.opening, characters={**self.opening.characters, **self.fighters}, fight=fight)

    def at(self, key: Key) -> float:
        return self.places[key].at

    def distance(self, key: Key, other: Key) -> float:
        return round(abs(self.at(key) - self.at(other)), 6)

    def in_reach(self, key: Key, other: Key) -> bool:
        return self.distance(key, other) <= REACH

    def allies(self, key: Key) -> list[Key]:
        side = self.places[key].side
        return [other for other, place in self.places.items() if place.side == side and other != key]

    def foes(self, key: Key) -> list[Key]:
        """Those still standing: the one they are fighting first, then the nearest."""
        spots = {foe: self.places[foe].at for foe in self._standing_against(key)}
        one_at_each = {at: foe for foe, at in spots.items()}
        gaps = {at: max(REACH, self.distance(key, foe)) for at, foe in one_at_each.items()}
        facing, faced = self.facing, self.facing.get(key)
        return sorted(spots, key=lambda foe: (gaps[spots[foe]], faced != foe, facing.get(foe) != key))

    def _standing_against(self, key: Key) -> Iterator[Key]:
        side = self.places[key].side
        foes = (other for other, place in self.places.items() if place.side != side)
        return (foe for foe in foes if not is_down(self.fighters[foe]))

    def is_locked(self, key: Key) -> bool:
        foes = self._standing_against(key)
        return any(self.in_reach(key, foe) and can_fight(self.fighters[foe]) for foe in foes)

    def pairs(self) -> tuple[tuple[Key, Key], ...]:
        standing = [key for key, one in self.fighters.items() if not is_down(one)]
        return tuple(
            (key, foe)
            for index, key in enumerate(standing)
            for foe in standing[index + 1 :]
            if (self.facing.get(key) == foe or self.facing.get(foe) == key)
            and self.places[key].side != self.places[foe].side
            and self.in_reach(key, foe)
        )


@derived
def survey(state: EdadState) -> Ground:
    """One that all who only read it can share."""
    return Ground(state)
