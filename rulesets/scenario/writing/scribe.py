"""Turns a record into steps. It plays each as it writes it, and so knows what else had changed by then."""

from collections import defaultdict, deque
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from rulesets.core.documents import Key
from rulesets.core.errors import RuleError
from rulesets.core.events import Event
from rulesets.core.interventions import Adjustment
from rulesets.core.phrases import Phrase, _
from rulesets.core.state import AnyState, Fate, Place, State
from rulesets.dice.sources import Face, Roll
from rulesets.registry import installed
from rulesets.scenario.format import FORMAT, Position, Step
from rulesets.scenario.reader import read_step
from rulesets.scenario.reports import report
from rulesets.scenario.runner import take
from rulesets.scenario.table import Table
from rulesets.scenario.validation import validated
from rulesets.scenario.writing.describing import (
    NOWHERE,
    action_fields,
    character_fields,
    differing,
    edit_fields,
    unusual,
)
from rulesets.scenario.writing.record import Chapter, Play, Record

Written = dict[str, Any]


@dataclass(slots=True)
class _FallenDice:
    """Hands out the faces that fell, and notes which a step takes."""

    left: dict[tuple[str, int], deque[int]] = field(default_factory=lambda: defaultdict(deque))
    taken: dict[str, list[int]] = field(default_factory=dict)

    @classmethod
    def of(cls, faces: Iterable[Face]) -> "_FallenDice":
        dice = cls()
        for one in faces:
            dice.left[f"{one.roller}.{one.purpose}", one.sides].append(one.face)
        return dice

    def roll(self, roller: str, purpose: str, action: str = "") -> Roll:
        name = f"{roller}.{purpose}"

        def die(sides: int) -> int:
            # One that never fell shows as a result that differs, or is overwritten by what really was.
            faces = self.left[name, sides]
            self.taken.setdefault(name, []).append(faces.popleft() if faces else (sides + 1) // 2)
            return self.taken[name][-1]

        return die


class Scribe:
    def __init__(self, record: Record) -> None:
        self.record, self.rules = record, installed()[record.system]
        self.notes: list[Phrase] = []  # what the file cannot express
        self.steps: list[Written] = []
        first = record.chapters[0].state
        assert first.fight
        positions = {place.key: Position(**place.model_dump(exclude={"key"})) for place in first.fight.places}
        cast = {key: record.cast[key] for key in (*positions, *record.cast)}
        positions = {key: positions.get(key, Position()) for key in cast}
        self.table = Table(self.rules, State(cast, first.options), positions)
        self.dice = _FallenDice()

    def write(self) -> Written:
        document = {
            "format": FORMAT,
            "title": self.record.title,
            "system": self.record.system,
            "options": self.table.state.options.model_dump(mode="json"),
            "characters": {key: self._character(key) for key in self.table.state.characters},
        }
        for number, chapter in enumerate(self.record.chapters, 1):
            try:
                self._chapter(number, chapter)
            except RuleError as error:
                cause = _("The file stops in round {number}: {cause}", number=number, cause=error.phrase)
                self.notes.append(cause)
                break
        return document | {"steps": self.steps or [{}]}

    def _character(self, key: Key) -> Written:
        one, standing = self.record.cast[key], self.record.standing.get(key)
        fields = {"name": one.name, **unusual(self.table.positions[key]), **character_fields(self.rules, one)}
        if standing:
            offered = self.rules.repertoire(self.table.state.options)
            orders = unusual(offered.honored(standing, tuple(weapon.key for weapon in one.weapons)))
            fields |= {"standing": orders} if orders else {}
        return fields

    def _chapter(self, number: int, chapter: Chapter) -> None:
        self.dice = _FallenDice.of(chapter.dice)
        stagings = list(chapter.stagings)
        if number == 1:
            surprised = [
                key for key in getattr(chapter.state.fight, "surprised", ()) if key in self.record.cast
            ]
            self._step({"begin": {"surprised": surprised} if surprised else {}})
            if any(one["do"] in ("station", "withdraw") for one in stagings):
                self.notes.append(_("The fight begins with everyone where the GM put them during round 1."))
            stagings = [one for one in stagings if one["do"] in ("adjust", "lift")]
        opening = self._step({"open": {}})
        for staging in stagings:
            try:
                self._step(_staged(staging))
            except RuleError as error:
                cause = _(
                    "In round {number}, a change by the GM is left out: {cause}",
                    number=number,
                    cause=error.phrase,
                )
                self.notes.append(cause)
        self._catch_up(chapter.state)
        if chapter.play:
            self._round(number, chapter.play, opening)
        elif self.record.closing is not None:
            self._end(self.record.closing)

    def _catch_up(self, real: AnyState) -> None:
        """Edits leave no record in the round, so they are found by what they changed."""
        if options := differing(self.table.state.options, real.options):
            self._step({"options": options})
        now = self.table.state.characters
        edits = {key: edit_fields(self.rules, now[key], one) for key, one in real.characters.items()}
        if edits := {key: fields for key, fields in edits.items() if fields}:
            self._step({"set": edits})
        assert self.table.state.fight
        assert real.fight
        if memory := differing(self.table.state.fight, real.fight, without=("rulings", "changed")):
            self._step({"memory": memory})

    def _round(self, number: int, play: Play, opening: Written) -> None:
        step: Written = {
            "round": {key: list(map(action_fields, order)) for key, order in play.orders.items()}
        }
        beside = {
            "unchecked": [key for key in play.orders if not self._is_legal(key, play)],
            "changed": list(play.changed),
            "rulings": {one.subject: unusual(one, without=["subject"]) for one in play.rulings},
        }
        self.dice = _FallenDice.of(play.dice)
        step = self._step(step | {name: value for name, value in beside.items() if value})
        if self.steps[-2] is opening:  # a round opens by itself
            del self.steps[-2]
            early, late = opening.get("dice", {}), step.get("dice", {})
            if early:
                step["dice"] = {name: early.get(name, []) + late.get(name, []) for name in early | late}

        state = replace(self.table.state, characters={**self.table.state.characters, **play.after})
        real = report(replace(self.table, state=state, events=play.events), refused=False)
        expect = {}
        for key, one in play.after.items():
            names = ["health", *(gauge.key for gauge in self.rules.summary(one).gauges)]
            expect[key] = {
                name: real[key][name] for name in (*names, *(["rolls"] if real[key]["rolls"] else []))
            }
        self._expect(step, expect, _("Round {number}", number=number))

    def _is_legal(self, key: Key, play: Play) -> bool:
        try:
            return self.rules.check_order(self.table.state, key, play.orders[key]) == tuple(play.orders[key])
        except RuleError:
            return False

    def _end(self, closing: tuple[Event, ...]) -> None:
        """The fates were not kept either: each is the one that gives the events that were told."""
        state = self.table.state
        assert state.fight
        if not self.record.chapters[1:]:
            self.notes.append(_("No round was played, so the characters are written as they are today."))
        told = {one.key: _kinds(closing, one.key) for one in state.fight.places}

        def fits(key: Key, fate: Fate) -> bool:
            return _kinds(self.rules.end(state, {key: fate}, _FallenDice()).events, key) == told[key]

        fates = {key: next((fate for fate in Fate if fits(key, fate)), Fate.HELPED) for key in told}
        lists = {
            name: [key for key in fates if fates[key] is fate]
            for name, fate in (("unaided", Fate.LEFT), ("dead", Fate.DEAD))
        }
        step = self._step({"end": {name: keys for name, keys in lists.items() if keys}})
        self._expect(step, {key: {"events": kinds} for key, kinds in told.items()}, _("The fight ends"))

    def _expect(self, step: Written, real: Mapping[Key, Written], when: Phrase) -> None:
        played = report(self.table, refused=False)
        step["expect"] = {key: one for key, one in real.items() if one.items() <= played[key].items()}
        for key in (key for key in real if key not in step["expect"]):
            cause = _(
                "{when}: it plays out otherwise here for {name}, of whom nothing is expected. "
                "It really was: {real}",
                when=when,
                name=self.record.cast[key].name,
                real=real[key],
            )
            self.notes.append(cause)

    def _step(self, step: Written) -> Written:
        self.dice.taken = {}
        read = read_step(self.rules, validated(Step, step, NOWHERE), self.record.cast, NOWHERE)
        self.table = take(self.table, read, self.dice)
        self.steps.append(step | ({"dice": self.dice.taken} if self.dice.taken else {}))
        return self.steps[-1]


def _staged(staging: Mapping[str, Any]) -> Written:
    match staging["do"]:
        case "station":
            place = Place.load(staging["place"])
            return {"set": {place.key: place.model_dump(mode="json", exclude={"key"})}}
        case "withdraw":
            return {"leave": {staging["fighter"]: str(staging["fate"])}}
        case "adjust":
            return {"adjust": [unusual(Adjustment.load(staging["adjustment"]))]}
    return {"lift": [staging["adjustment"]]}


def _kinds(events: Iterable[Event], key: Key) -> list[str]:
    return [str(event.kind) for event in events if event.actor == key]
