"""The immutable values that the rules take and give back."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Generic, Self, TypeVar

from rulesets.core.derived import derived
from rulesets.core.documents import Document, Gear, Key
from rulesets.core.events import Event
from rulesets.core.interventions import Adjustment, Ruling
from rulesets.core.routines import RESTING, Routine

SheetT = TypeVar("SheetT", bound=Document)
ConditionT = TypeVar("ConditionT", bound=Document)
WeaponT = TypeVar("WeaponT", bound=Gear)
ArmorT = TypeVar("ArmorT", bound=Gear)


@dataclass(frozen=True, slots=True)
class Character(Generic[SheetT, ConditionT, WeaponT, ArmorT]):
    """People edit the sheet and the gear. The rules write only the condition."""

    key: Key
    name: str
    sheet: SheetT
    condition: ConditionT
    weapons: tuple[WeaponT, ...] = ()
    armor: tuple[ArmorT, ...] = ()
    load_kg: float = 0  # all that they carry, weapons and armor too
    routine: Routine = RESTING
    derived: dict[Any, Any] = field(default_factory=dict, init=False, repr=False, compare=False)


class Place(Document):
    """A fighter's side and spot on the line, in meters. With everyone at 0, all are in reach."""

    key: Key
    side: str
    at: float = 0
    height: float = 0
    mount: Key | None = None  # the fighter, on the same side and spot, whom they are riding now


class Fight(Document):
    """What a fight remembers between rounds. A rule set adds its own fields.

    Those fields may name someone who has no place (removed, or hidden from whoever asks): the rules
    ignore them. Databases reorder JSON keys, so no meaning may hang on the order of a dict.
    """

    round: int = 1  # the round that is open
    places: tuple[Place, ...]  # in joining order
    adjustments: tuple[Adjustment, ...] = ()
    imposed: tuple[tuple[Key, str], ...] = ()  # the states that go when their adjustments do
    changed: tuple[Key, ...] = ()  # as a round is played, those who changed an order that bound them
    rulings: tuple[Ruling, ...] = ()  # for the open round

    def place(self, key: Key) -> Place:
        return next(place for place in self.places if place.key == key)

    def has(self, key: Key) -> bool:
        return key in [place.key for place in self.places]

    def rider_of(self, mount: Key) -> Place | None:
        return next((place for place in self.places if place.mount == mount), None)

    def is_mount(self, key: Key) -> bool:
        """A mount holds the field for nobody. A game may remember those who have lost their rider."""
        return self.rider_of(key) is not None


class Fate(StrEnum):
    """What the GM says becomes of someone who is down as the fight ends."""

    HELPED = "helped"
    LEFT = "left"
    DEAD = "dead"


AnyCharacter = Character[Any, Any, Any, Any]
CharacterT = TypeVar("CharacterT", bound=AnyCharacter)
FightT = TypeVar("FightT", bound=Fight)
OptionsT = TypeVar("OptionsT", bound=Document)


@dataclass(frozen=True, slots=True)
class State(Generic[CharacterT, FightT, OptionsT]):
    characters: Mapping[Key, CharacterT]
    options: OptionsT
    fight: FightT | None = None
    derived: dict[Any, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def without(self, keys: Collection[Key]) -> Self:
        """The state as someone sees it who does not know that these characters are there."""
        characters = {key: one for key, one in self.characters.items() if key not in keys}
        if self.fight is None:
            return replace(self, characters=characters)
        places = tuple(
            place.model_copy(update={"mount": None}) if place.mount in keys else place
            for place in self.fight.places
            if place.key not in keys
        )
        return replace(self, characters=characters, fight=self.fight.model_copy(update={"places": places}))


@dataclass(frozen=True, slots=True)
class Outcome(Generic[CharacterT, FightT, OptionsT]):
    state: State[CharacterT, FightT, OptionsT]
    events: tuple[Event, ...] = ()
    turns: tuple[Key, ...] = ()  # of a round: those who gave an order, as their turns came


AnyState = State[Any, Any, Any]
AnyOutcome = Outcome[Any, Any, Any]


@derived
def places_of(state: AnyState) -> dict[Key, Place]:
    """In joining order. Outside a fight there are none."""
    return {place.key: place for place in state.fight.places} if state.fight else {}
