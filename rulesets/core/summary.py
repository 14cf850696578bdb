"""A character at a glance, in terms that fit every rule set."""

from dataclasses import dataclass, field

from rulesets.core.phrases import Phrase


@dataclass(frozen=True, slots=True)
class Gauge:
    key: str  # a term; the API gives it as `KEY` and `max_KEY`
    value: int
    maximum: int


@dataclass(frozen=True, slots=True)
class Summary:
    """Only `looks`, `states`, `down` and `dead` are shown of an NPC, so those never depend on its numbers."""

    health: str  # a term
    looks: str  # a term: the health as an onlooker sees it
    states: tuple[str, ...]  # terms, sorted, without those that `health` implies
    gauges: tuple[Gauge, ...]
    down: bool  # out of the fight: unconscious or worse
    dead: bool
    fit: bool = True  # whole again: time and care have nothing left to give
    travels: bool = True  # well enough to take the road
    notes: tuple[Phrase, ...] = field(default=(), compare=False)  # what whoever edits them should know
    dying: bool = False  # down, and may die unless someone helps
