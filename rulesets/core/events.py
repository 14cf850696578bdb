"""What happened, as data. It is stored for good, so a kind or a term never changes its meaning."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from pydantic import TypeAdapter

from rulesets.core.documents import Key
from rulesets.core.totals import Total

VERSION = 1


class Tone(StrEnum):
    """How loudly a page shows a line."""

    QUIET = "quiet"
    PLAIN = "plain"
    STRONG = "strong"
    GRAVE = "grave"


@dataclass(frozen=True, slots=True)
class Figure:
    """A number in a sentence, shown only to those who may see the numbers of all its owners."""

    value: int | float
    owners: tuple[Key, ...] = ()


@dataclass(frozen=True, slots=True)
class Working:
    """One line of arithmetic. With a `result` it is a check, made by the owner of `total`."""

    purpose: str  # a term
    total: Total
    against: Total | None = None
    result: str = ""  # a term


@dataclass(frozen=True, slots=True)
class Event:
    kind: str  # picks the sentence
    actor: Key  # whom the sentence is about
    target: Key | None = None
    terms: Mapping[str, str] = field(default_factory=dict)  # blanks filled with the rule set's terms
    texts: Mapping[str, str] = field(default_factory=dict)  # blanks filled with what a user typed
    figures: Mapping[str, Figure] = field(default_factory=dict)
    workings: tuple[Working, ...] = ()
    turn: Key | None = None  # in whose turn it happened; None as a round opens or closes
    tone: Tone = Tone.PLAIN
    overt: bool = False  # nobody could miss it, even if the actor is hidden: an attack
    at: int | None = None  # the game time, for what happens as the clock passes
    zone: tuple[str, str] | None = None  # where a blow landed: one of the rule set's diagrams, and its zone
    appeal: str = ""  # a ruling on this subject makes it fall otherwise when the round is played again

    def in_turn(self, turn: Key | None) -> "Event":
        return self if turn == self.turn else replace(self, turn=turn)


_EVENTS = TypeAdapter(tuple[Event, ...])


def store_events(events: Iterable[Event]) -> dict[str, Any]:
    return {
        "version": VERSION,
        "events": _EVENTS.dump_python(tuple(events), mode="json", exclude_defaults=True),
    }


def load_events(stored: Mapping[str, Any]) -> tuple[Event, ...]:
    return _EVENTS.validate_python(stored["events"])
