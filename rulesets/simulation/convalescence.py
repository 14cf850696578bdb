"""How long the survivors take to mend, drawn from the exact odds of the game's own healing."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from rulesets.core.documents import Document, Key
from rulesets.core.errors import RuleError
from rulesets.core.gametime import DAWN, DAY
from rulesets.core.phrases import Phrase
from rulesets.core.routines import RESTING
from rulesets.core.state import AnyCharacter, AnyState, State
from rulesets.core.summary import Summary
from rulesets.simulation.setups import Setup

HORIZON_DAYS = 90
NEVER = HORIZON_DAYS + 1  # not by then, at any rate
STILL_DAYS = 7  # with no change for so long, none is coming
_DAWNS = range(DAWN, DAWN + NEVER * DAY, DAY)


class Mending(NamedTuple):
    fit: int  # in days
    travels: int


class _Day(NamedTuple):
    """The chances by that day."""

    fit: float
    travels: float
    notes: tuple[Phrase, ...]


@dataclass(slots=True)
class _Course:
    """One condition's days, worked out only as far as some run has needed."""

    coming: Iterator[Mapping[Summary, float]]
    days: list[_Day] = field(default_factory=list)

    def __iter__(self) -> Iterator[_Day]:
        yield from self.days
        for odds in self.coming:
            fit = sum(chance for one, chance in odds.items() if one.fit)
            travels = sum(chance for one, chance in odds.items() if one.travels)
            self.days.append(_Day(fit, travels, max(odds, key=odds.__getitem__).notes))
            yield self.days[-1]


def _until_still(days: Iterator[Mapping[Summary, float]]) -> Iterator[Mapping[Summary, float]]:
    last, still = None, 0
    for odds in days:
        last, still = odds, still + 1 if odds == last else 0
        if still == STILL_DAYS:
            return
        yield odds


class Ward:
    """Everyone rests, in the care of their side's best surviving doctor, as skilled as before the fight."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.remarks: dict[str, Phrase] = {}  # what the rules say of those whom time leaves unhealed
        self._courses: dict[tuple[Key, Document, Key | None], _Course] = {}
        self._doctors = setup.rules.doctors(setup.state)

    def mend(self, patient: AnyCharacter, friends: list[Key], luck: float) -> Mending:
        """`luck`, from 0 to 1, picks one among the ways that it may go."""
        # They treat themselves only if nobody else can, and if the rules let them.
        doctor = min((key for key in self._doctors if key in friends), key=patient.key.__eq__, default=None)
        case = (patient.key, patient.condition, doctor)
        if case not in self._courses:
            state = self._sickroom(patient, doctor)
            self._courses[case] = _Course(
                _until_still(self.setup.rules.prospects(state, patient.key, DAWN, _DAWNS))
            )
        fit = travels = NEVER
        notes: tuple[Phrase, ...] = ()
        for number, day in enumerate(self._courses[case]):
            fit = min(fit, number) if day.fit > luck else fit
            travels = min(travels, number) if day.travels > luck else travels
            notes = day.notes
            if max(fit, travels) < NEVER:
                break
        self.remarks.update((note.text, note) for note in notes)
        return Mending(fit, travels)

    def _sickroom(self, patient: AnyCharacter, doctor: Key | None) -> AnyState:
        present = [*([self.setup.state.characters[doctor]] if doctor else []), patient]
        state: AnyState = State(
            {one.key: replace(one, routine=RESTING) for one in present}, self.setup.state.options
        )
        if doctor:
            with suppress(RuleError):  # with no materials, say, they go without
                state = self.setup.rules.set_care(state, patient.key, [doctor]).state
        return state
