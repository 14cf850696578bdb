"""Reads a file into scenarios, and checks all that can be checked before a die is rolled."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from rulesets.core.documents import Action, Key
from rulesets.core.errors import RuleError
from rulesets.core.interventions import Adjustment, Ruling
from rulesets.core.phrases import _
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.standing import Standing
from rulesets.core.state import AnyState, State
from rulesets.registry import installed
from rulesets.scenario.cast import moved, new_character, standing_of
from rulesets.scenario.format import FORMAT, Header, Position, Step
from rulesets.scenario.mounts import Entry, unnested
from rulesets.scenario.orders import read_orders
from rulesets.scenario.reports import STEP_KEYS
from rulesets.scenario.spots import BadScenario, Spot, unknown, unknown_character, unknown_key
from rulesets.scenario.text import read_text
from rulesets.scenario.tree import documents
from rulesets.scenario.validation import check_keys, validated, wrong_type

_NUMBER = TypeAdapter(int)


@dataclass(frozen=True, slots=True)
class ReadStep:
    written: Step
    orders: Mapping[Key, list[Action]]
    edits: Mapping[Key, Entry]
    rulings: tuple[Ruling, ...]
    adjustments: tuple[Adjustment, ...]
    spot: Spot


@dataclass(frozen=True, slots=True)
class Scenario:
    header: Header
    rules: AnyRuleSet
    state: AnyState
    positions: Mapping[Key, Position]
    steps: tuple[ReadStep, ...]
    spot: Spot
    standing: Mapping[Key, Standing] = field(default_factory=dict)


def read_file(path: Path) -> list[Scenario]:
    return read(read_text(path))


def read(text: str) -> list[Scenario]:
    """Raises BadScenario."""
    if scenarios := [_scenario(document, spot) for document, spot in documents(text)]:
        return scenarios
    raise BadScenario(_("The file is empty: it holds no scenario."))


def _scenario(document: Any, spot: Spot) -> Scenario:
    _check_format(document, spot)
    header = validated(Header, document, spot)
    if header.system not in installed():
        raise unknown_key(header.system, installed(), spot / "system")
    rules = installed()[header.system]
    options = validated(rules.options_type, header.options, spot / "options")
    check_keys(header.otherwise, rules.purposes, spot / "otherwise")

    written = [validated(Step, step, spot / "steps" / n) for n, step in enumerate(header.steps)]
    cast = unnested(header.characters, spot / "characters")
    for n, step in enumerate(written):
        # A mount that a later step brings stands by until then.
        edits = unnested(step.set or {}, spot / "steps" / n / "set")
        cast |= {key: entry for key, entry in edits.items() if key not in {*cast, *(step.set or ())}}
    _check_mounts(cast, cast)
    characters, positions, standing = {}, {}, dict[Key, Standing]()
    for key, (fields, own) in cast.items():
        if key in STEP_KEYS or not key:
            raise BadScenario(_("“{name}” cannot name a character.", name=key), own)
        try:
            characters[key] = new_character(rules, key, fields, own)
        except BadScenario:
            raise
        except RuleError as error:
            raise BadScenario(error.phrase, own / error.field if error.field else own) from None
        positions[key] = moved(Position(), fields, own)
        standing |= standing_of(characters[key], fields, own)

    steps = tuple(read_step(rules, step, characters, spot / "steps" / n) for n, step in enumerate(written))
    _check_dice(rules, steps, positions)
    return Scenario(header, rules, State(characters, options), positions, steps, spot, standing)


def _check_format(document: Any, spot: Spot) -> None:
    """Comes first: a newer file may have keys that would only be reported as unknown."""
    written = document.get("format") if isinstance(document, dict) else None
    try:
        number = _NUMBER.validate_python(written)
    except ValidationError:  # the header says what is wrong with it
        return
    if number > FORMAT:
        cause = _("This format is newer than {known}, the latest that this Asalto reads.", known=FORMAT)
        raise BadScenario(cause, spot / "format")


def read_step(rules: AnyRuleSet, step: Step, cast: Collection[Key], spot: Spot) -> ReadStep:
    if len(step.deeds) > 1:
        raise BadScenario(
            _("A step does one thing, and this one has: {deeds}.", deeds=", ".join(step.deeds)), spot
        )
    _check_cast((step.care.patient, *step.care.doctors) if step.care else (), cast, spot / "care")
    for key, activity in step.pass_.doing.items() if step.pass_ else ():
        _check_cast([key], cast, spot / "pass" / "doing")
        if activity not in rules.activities:
            wanted = _("one of {options}", options=", ".join(rules.activities))
            raise BadScenario(wrong_type(wanted, activity), spot / "pass" / "doing" / key)
    _check_cast(step.begin.surprised if step.begin else (), cast, spot / "begin" / "surprised")
    _check_cast(step.end.unaided if step.end else (), cast, spot / "end" / "unaided")
    _check_cast(step.end.dead if step.end else (), cast, spot / "end" / "dead")
    for name, keys in (("changed", step.changed), ("unchecked", step.unchecked)):
        if keys and step.round is None:
            raise BadScenario(_("“{name}” goes in the step of its round.", name=name), spot / name)
        _check_cast(keys, cast, spot / name)
    _check_cast(step.round or (), cast, spot / "round")
    _check_cast(step.leave or (), cast, spot / "leave")
    edits = unnested(step.set or {}, spot / "set")
    _check_cast(step.set or (), cast, spot / "set")
    _check_mounts(edits, cast)
    _check_cast((key for key in step.expect if key not in STEP_KEYS), cast, spot / "expect")
    orders = read_orders(rules, step.round or {}, cast, spot / "round")
    return ReadStep(
        step, orders, edits, _rulings(step, spot / "rulings"), _adjustments(step, cast, spot), spot
    )


def _rulings(step: Step, spot: Spot) -> tuple[Ruling, ...]:
    if step.rulings and step.round is None:
        raise BadScenario(_("Rulings go in the step of their round."), spot)
    return tuple(
        validated(Ruling, {**fields, "subject": subject}, spot / subject)
        for subject, fields in step.rulings.items()
    )


def _adjustments(step: Step, cast: Collection[Key], spot: Spot) -> tuple[Adjustment, ...]:
    adjustments = []
    for index, fields in enumerate(step.adjust or ()):
        adjustments.append(
            validated(Adjustment, {"id": fields.get("name", ""), **fields}, spot / "adjust" / index)
        )
        _check_cast([adjustments[-1].fighter], cast, spot / "adjust" / index)
    return tuple(adjustments)


def _check_mounts(entries: Mapping[Key, Entry], cast: Collection[Key]) -> None:
    for fields, spot in entries.values():
        if isinstance(mount := fields.get("mount"), str) and mount not in cast:
            raise unknown_character(mount, cast, spot / "mount")


def _check_cast(keys: Iterable[Key], cast: Collection[Key], spot: Spot) -> None:
    for key in keys:
        if key not in cast:
            raise unknown_character(key, cast, spot / key)


def _check_dice(rules: AnyRuleSet, steps: Collection[ReadStep], positions: Mapping[Key, Position]) -> None:
    """A misspelled die would go unnoticed wherever `otherwise` or a seed stands in for it."""
    sides = [position.side for position in positions.values()]
    sides += [fields.get("side") for step in steps for fields in (step.written.set or {}).values()]
    rollers = dict.fromkeys([*positions, *(side for side in sides if isinstance(side, str))])
    for step in steps:
        for name in step.written.dice:
            spot = step.spot / "dice" / name
            roller, dot, purpose = name.rpartition(".")
            if not dot:
                raise BadScenario(_("Name a die as ROLLER.PURPOSE, such as ana.attack."), spot)
            if roller not in rollers:
                raise unknown(_("There is no character or side “{name}”."), roller, rollers, spot)
            if purpose not in rules.purposes:
                raise unknown_key(purpose, rules.purposes, spot)
