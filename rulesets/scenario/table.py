"""The table as a scenario's steps leave it. A step that the rules refuse raises RuleError."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from rulesets.core.documents import Action, Key
from rulesets.core.errors import RuleError
from rulesets.core.events import Event
from rulesets.core.gametime import DAWN
from rulesets.core.interventions import Adjustment, Ruling
from rulesets.core.phrases import _
from rulesets.core.routines import RESTING, Routine
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.standing import Standing
from rulesets.core.state import AnyOutcome, AnyState, Fate, Fight, Outcome, Place
from rulesets.dice.sources import Dice
from rulesets.scenario.cast import edited, moved, standing_of
from rulesets.scenario.format import Position
from rulesets.scenario.mounts import Entry
from rulesets.scenario.spots import Spot, unknown_character
from rulesets.scenario.validation import validated


@dataclass(frozen=True, slots=True)
class Table:
    rules: AnyRuleSet
    state: AnyState
    positions: Mapping[Key, Position]  # they outlast a fight, and the next one starts from them
    clock: int = DAWN
    events: tuple[Event, ...] = ()  # of the last step
    turns: tuple[Key, ...] = ()
    standing: Mapping[Key, Standing] = field(default_factory=dict)
    opened: bool = False  # an `open` step has opened the coming round

    def idle(self) -> "Table":
        return replace(self, events=(), turns=())

    def begin(self, surprised: Sequence[Key], dice: Dice) -> "Table":
        if self.state.fight:
            raise RuleError(_("A fight is already on."))
        if not (places := places_of(self.positions)):
            raise RuleError(_("Nobody has a side to fight on."))
        return self._after(self.rules.begin(self.state, places, surprised, dice))

    def open_round(self, dice: Dice) -> "Table":
        self._fight()
        if self.opened:
            raise RuleError(_("The round is already open."))
        return replace(self._after(self.rules.open_round(self.state, dice)), opened=True)

    def play_round(
        self,
        orders: Mapping[Key, Sequence[Action]],
        rulings: Sequence[Ruling],
        dice: Dice,
        changed: Sequence[Key] = (),
        unchecked: Collection[Key] = (),
    ) -> "Table":
        ruled = self._fight().model_copy(update={"rulings": tuple(rulings), "changed": tuple(changed)})
        table = replace(self.idle(), state=replace(self.state, fight=ruled))
        table = table if self.opened else table.open_round(dice)
        checked = {
            key: order
            if key in unchecked and ruled.has(key)
            else self.rules.check_order(table.state, key, order)
            for key, order in orders.items()
        }
        return replace(table._then(self.rules.resolve(table.state, checked, dice)), opened=False)

    def end(self, unaided: Sequence[Key], dice: Dice) -> "Table":
        return self.end_with(dict.fromkeys(unaided, Fate.LEFT), dice)

    def end_with(self, fates: Mapping[Key, Fate], dice: Dice) -> "Table":
        self._fight()
        return replace(self._after(self.rules.end(self.state, fates, dice)), opened=False)

    def set_options(self, changes: Mapping[str, Any], spot: Spot) -> "Table":
        options = validated(self.rules.options_type, {**dict(self.state.options), **changes}, spot)
        return replace(self.idle(), state=replace(self.state, options=options))

    def remember(self, fields: Mapping[str, Any], spot: Spot) -> "Table":
        fight = validated(self.rules.fight_type, {**dict(self._fight()), **fields}, spot)
        for key in (key for place in fight.places for key in (place.key, place.mount) if key is not None):
            if key not in self.state.characters:
                raise unknown_character(key, self.state.characters, spot / "places")
        return self._after(Outcome(replace(self.state, fight=fight)))

    def pass_time(self, seconds: int, doing: Mapping[Key, str], dice: Dice) -> "Table":
        """An activity lasts for its own step: whoever is not listed rests."""
        characters = {}
        for key, one in self.state.characters.items():
            routine = Routine.always(doing[key]) if key in doing else RESTING
            self.rules.check_routine(one, routine, self.state.options)
            characters[key] = replace(one, routine=routine)
        state, later = replace(self.state, characters=characters), self.clock + seconds
        return replace(self._after(self.rules.pass_time(state, self.clock, later, dice)), clock=later)

    def set_care(self, patient: Key, doctors: Sequence[Key]) -> "Table":
        return self._after(self.rules.set_care(self.state, patient, doctors))

    def edit(self, edits: Mapping[Key, Entry], dice: Dice) -> "Table":
        characters, positions = dict(self.state.characters), dict(self.positions)
        standing = dict(self.standing)
        for key, (fields, spot) in edits.items():
            positions[key] = moved(positions[key], fields, spot)
            characters[key] = edited(self.rules, characters[key], fields, spot)
            standing |= standing_of(characters[key], fields, spot)
        state = replace(self.state, characters=characters)
        table = replace(self.idle(), state=state, positions=positions, standing=standing)
        if not self.state.fight:
            return table
        changed = [key for key in positions if positions[key] != self.positions[key]]
        places = {place.key: place for place in places_of(positions)}
        for key in changed:
            mount = positions[key].mount
            if key not in places:
                table = table._leave(key, Fate.HELPED, dice) if self._fight().has(key) else table
                continue
            if mount and not table._fight().has(mount):  # it joins with its rider
                table = table._then(self.rules.station(table.state, places[mount], dice))
            table = table._then(self.rules.station(table.state, places[key], dice))
        return table

    def leave(self, fates: Mapping[Key, Fate | None], dice: Dice) -> "Table":
        table = self.idle()
        for key, fate in fates.items():
            table = table._leave(key, fate or Fate.HELPED, dice)
        return table

    def adjust(self, added: Sequence[Adjustment], lifted: Sequence[str]) -> "Table":
        self._fight()
        table = self.idle()
        for adjustment in added:
            table = table._then(self.rules.adjust(table.state, adjustment))
        for adjustment_id in lifted:
            table = table._then(self.rules.lift(table.state, adjustment_id))
        return table

    def _leave(self, key: Key, fate: Fate, dice: Dice) -> "Table":
        self._fight()
        table = self._then(self.rules.withdraw(self.state, key, fate, dice))
        outside = table.positions[key].model_copy(update={"side": None, "mount": None})
        return replace(table, positions={**table.positions, key: outside})

    def _fight(self) -> Fight:
        fight: Fight | None = self.state.fight
        if not fight:
            raise RuleError(_("No fight is on."))
        return fight

    def _after(self, outcome: AnyOutcome) -> "Table":
        places = outcome.state.fight.places if outcome.state.fight else ()
        now = {place.key: Position.model_construct(**place.model_dump(exclude={"key"})) for place in places}
        positions = {**self.positions, **now}
        return replace(
            self, state=outcome.state, positions=positions, events=outcome.events, turns=outcome.turns
        )

    def _then(self, outcome: AnyOutcome) -> "Table":
        """For one of several things that a step does."""
        return self._after(replace(outcome, events=(*self.events, *outcome.events)))


def places_of(positions: Mapping[Key, Position]) -> tuple[Place, ...]:
    """A mount with no side of its own takes its rider's."""
    riders = {position.mount: position.side for position in positions.values()}
    return tuple(
        Place(key=key, side=side, at=position.at, height=position.height, mount=position.mount)
        for key, position in positions.items()
        if (side := position.side or riders.get(key))
    )
