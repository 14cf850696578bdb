"""A fighter who is making up an order, as its earlier actions would leave them."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from typing import Self

from rulesets.core.choices import Option, Pick
from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.narration import signed
from rulesets.core.phrases import Phrase
from rulesets.core.state import Place
from rulesets.nsd20.character import Fighter, is_down
from rulesets.nsd20.condition import Status
from rulesets.nsd20.fight import NSd20State, fight_of, places_of, remembering
from rulesets.nsd20.melee.lines import MOST_ON_ONE
from rulesets.nsd20.melee.opponents import standing_foes, standing_partners
from rulesets.nsd20.phrases import _
from rulesets.nsd20.space import REACH, distance, in_reach, speed_of


class Plan:
    """It is never changed: `with_me` and `with_place` give another."""

    def __init__(self, state: NSd20State, key: Key) -> None:
        self.state = state
        self.key = key
        self.me = state.characters[key]
        self.fight = fight_of(state)
        self.places = places_of(state)
        self.place = self.places[key]

    @property
    def speed(self) -> float:
        return speed_of(self.key, self.places, self.state.characters)

    @cached_property
    def foes(self) -> list[Place]:
        """Those who stand, likeliest first."""
        return standing_foes(self.state, self.key)

    @cached_property
    def allies(self) -> list[Place]:
        """Those who stand, mounts among them, nearest first."""
        side = [
            place for place in self.fight.places if place.side == self.place.side and place.key != self.key
        ]
        return sorted((one for one in side if not is_down(self.state.characters[one.key])), key=self.gap)

    @property
    def paired(self) -> dict[Key, list[Key]]:
        return standing_partners(self.state)

    def has(self, state: Status) -> bool:
        return state in self.me.condition.states

    def gap(self, place: Place) -> float:
        """How far they must go to get someone within reach."""
        at = self.place.at
        return 0 if in_reach(at, place.at) else round(distance(at, place.at) - REACH, 3)

    def near(self, places: Iterable[Place], moves: int = 1) -> list[Place]:
        """Those who are within this many moves."""
        return [place for place in places if self.gap(place) <= moves * self.speed]

    def target(self, key: Key) -> Fighter:
        if key == self.key:
            raise IllegalOrder(_("{name} cannot be their own target.", name=self.me.name), field="target")
        if key not in self.places:
            raise IllegalOrder(_("The target is not in this fight."), field="target")
        return self.state.characters[key]

    def option(self, place: Place, note: Phrase | str = "") -> Option:
        """Someone to pick as a target: how far they are if out of reach, and with whom they are paired."""
        note = note or self._pairing(place)
        if self.gap(place):
            far = _("{meters} m away", meters=signed(distance(self.place.at, place.at), plus=""))
            note = _("{one}, {other}", one=far, other=note) if note else far
        return Option(place.key, self.state.characters[place.key].name, note)

    def pick(self, places: Iterable[Place]) -> Pick:
        return Pick("target", _("Target"), tuple(map(self.option, places)))

    def with_me(self, me: Fighter) -> Self:
        if me is self.me:
            return self
        return type(self)(replace(self.state, characters={**self.state.characters, self.key: me}), self.key)

    def with_place(self, **fields: object) -> Self:
        places = {**self.places, self.key: self.place.model_copy(update=fields)}
        return type(self)(remembering(self.state, places=tuple(places.values())), self.key)

    def _pairing(self, place: Place) -> Phrase | str:
        others = self.paired.get(place.key, [])
        if self.key in others:
            return _("your opponent")
        if len(others) >= MOST_ON_ONE:
            return _("already four on them")
        names = ", ".join(self.state.characters[key].name for key in others)
        return _("paired with {names}", names=names) if others else ""
