"""What is known of a real fight."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from rulesets.core.documents import Action, Key
from rulesets.core.events import Event
from rulesets.core.interventions import Ruling
from rulesets.core.standing import Standing
from rulesets.core.state import AnyCharacter, AnyState
from rulesets.dice.sources import Face


@dataclass(frozen=True, slots=True)
class Play:
    """How a round was resolved."""

    orders: Mapping[Key, Sequence[Action]]
    rulings: Sequence[Ruling]
    changed: Sequence[Key]
    dice: Sequence[Face]
    events: tuple[Event, ...]
    after: Mapping[Key, AnyCharacter]


@dataclass(frozen=True, slots=True)
class Chapter:
    """A round, with all that came between its opening and its play."""

    state: AnyState  # as it closed, or as it stands; without the characters that are not known
    stagings: Sequence[Mapping[str, Any]]
    dice: Sequence[Face]  # all but those of its play
    play: Play | None


@dataclass(frozen=True, slots=True)
class Record:
    title: str
    system: str
    cast: Mapping[Key, AnyCharacter]  # each as they entered
    chapters: Sequence[Chapter]
    closing: tuple[Event, ...] | None = None  # if it has ended
    standing: Mapping[Key, Standing] = field(default_factory=dict)
