"""The GM's named modifiers and timed states, for any rule set whose condition lists its `states`."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from typing import Any

from rulesets.core.documents import Key
from rulesets.core.errors import RuleError
from rulesets.core.events import Event, Figure, Tone
from rulesets.core.interventions import Adjustment
from rulesets.core.phrases import _
from rulesets.core.state import AnyCharacter, AnyOutcome, AnyState, Fight, Outcome
from rulesets.core.totals import Modifier


@dataclass(frozen=True, slots=True)
class Adjuster:
    adjustable: tuple[str, ...]
    states: tuple[Any, ...] = ()  # members of the condition's enum
    # Whether a fighter has that state for a cause that ends by its own rules, such as a foe's hold.
    has_passing_cause: Callable[[Any, Key, Any], bool] = lambda state, key, status: False

    def adjust(self, state: AnyState, adjustment: Adjustment) -> AnyOutcome:
        fight, key = _fight(state), adjustment.fighter
        self._check(fight, adjustment)
        imposed, characters = set(fight.imposed), dict(state.characters)
        events = [_told("adjusted", adjustment)] if adjustment.value else []
        if adjustment.state:
            status, had = self._status(adjustment.state), characters[key].condition.states
            if status not in had or self.has_passing_cause(state, key, status):
                imposed.add((key, adjustment.state))
            characters[key] = _with_states(characters[key], {*had, status})
            events.append(_told("state_imposed", adjustment))
        return _outcome(state, characters, (*fight.adjustments, adjustment), imposed, events)

    def lift(self, state: AnyState, ids: Collection[str]) -> AnyOutcome:
        """Their states go with them, except those that have another cause."""
        fight = _fight(state)
        if not (lifted := [one for one in fight.adjustments if one.id in ids]):
            return Outcome(state)
        kept = [one for one in fight.adjustments if one.id not in ids]
        ended = set(fight.imposed) - {(one.fighter, one.state) for one in kept}
        characters = dict(state.characters)
        events = [_told("adjustment_ends", one) for one in lifted if one.value]
        for key, name in sorted(ended):
            status, had = self._status(name), characters[key].condition.states if key in characters else ()
            if status in had and not self.has_passing_cause(state, key, status):
                characters[key] = _with_states(characters[key], set(had) - {status})
                events.append(Event("state_ends", key, terms={"state": name}, tone=Tone.QUIET))
        return _outcome(state, characters, kept, set(fight.imposed) - ended, events)

    def lift_one(self, state: AnyState, adjustment_id: str) -> AnyOutcome:
        if all(one.id != adjustment_id for one in _fight(state).adjustments):
            raise RuleError(_("That modifier has already ended."))
        return self.lift(state, {adjustment_id})

    def lift_from(self, state: AnyState, keys: Collection[Key]) -> AnyOutcome:
        """For those whose fight is over."""
        return self.lift(state, {one.id for one in _fight(state).adjustments if one.fighter in keys})

    def count_down(self, state: AnyState, used: Collection[str]) -> AnyOutcome:
        """As a round closes. `used` are those that went with a roll."""
        if not (adjustments := _fight(state).adjustments):
            return Outcome(state)
        lifted = self.lift(state, {*used, *(one.id for one in adjustments if one.rounds == 1)})
        fight = _fight(lifted.state)
        left = [one.model_copy(update={"rounds": one.rounds and one.rounds - 1}) for one in fight.adjustments]
        return _outcome(state, lifted.state.characters, left, fight.imposed, lifted.events)

    def _status(self, name: str) -> Any:
        return self.states[self.states.index(name)]

    def _check(self, fight: Fight, adjustment: Adjustment) -> None:
        if not fight.has(adjustment.fighter):
            raise RuleError(_("That character is not in this fight."), field="fighter")
        if any(one.id == adjustment.id for one in fight.adjustments):
            raise RuleError(_("That modifier has already been added."), field="id")
        if not (adjustment.value or adjustment.state):
            raise RuleError(_("Give a modifier other than 0, a state, or both."), field="value")
        if adjustment.value and adjustment.on not in self.adjustable:
            known = ", ".join(self.adjustable)
            raise RuleError(_("Say what the modifier is added to: one of {known}.", known=known), field="on")
        if adjustment.state and adjustment.state not in self.states:
            known = ", ".join(self.states)
            cause = _(
                "There is no state called “{name}”: choose one of {known}.",
                name=adjustment.state,
                known=known,
            )
            raise RuleError(cause, field="state")
        if adjustment.once and not adjustment.value:
            raise RuleError(_("Only a modifier can last for one roll."), field="once")


class Modifiers:
    """The adjustments' modifiers during one round. Hand `used` to `count_down` as it closes."""

    def __init__(self, adjustments: Iterable[Adjustment]) -> None:
        self.adjustments = [one for one in adjustments if one.value]
        self.used: set[str] = set()

    def take(self, key: Key, on: str) -> list[Modifier]:
        """Those for one sum. One that is for a single roll is then spent."""
        taken = [
            one for one in self.adjustments if (one.fighter, one.on) == (key, on) and one.id not in self.used
        ]
        self.used.update(one.id for one in taken if one.once)
        return [Modifier("", one.value, text=one.name) for one in taken]


def _fight(state: AnyState) -> Fight:
    assert state.fight, "only asked during a fight"
    fight: Fight = state.fight
    return fight


def _with_states(one: AnyCharacter, states: Iterable[Any]) -> AnyCharacter:
    return replace(one, condition=one.condition.model_copy(update={"states": tuple(sorted(states))}))


def _outcome(
    state: AnyState,
    characters: Any,
    adjustments: Iterable[Adjustment],
    imposed: Iterable[tuple[Key, str]],
    events: Iterable[Event],
) -> AnyOutcome:
    fight = _fight(state).model_copy(
        update={"adjustments": tuple(adjustments), "imposed": tuple(sorted(imposed))}
    )
    return Outcome(replace(state, characters=characters, fight=fight), tuple(events))


def _told(kind: str, adjustment: Adjustment) -> Event:
    key = adjustment.fighter
    return Event(
        kind,
        key,
        terms={"state": adjustment.state} if kind == "state_imposed" else {"on": adjustment.on},
        texts={"name": adjustment.name},
        figures={"value": Figure(adjustment.value, (key,))},
        tone=Tone.QUIET,
    )
