"""Plays a scenario, step by step."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulesets.core.errors import RuleError
from rulesets.core.events import Event
from rulesets.core.phrases import Phrase, _
from rulesets.dice.sources import Dice, KeyedDice
from rulesets.scenario.expectations import Mismatch, mismatches
from rulesets.scenario.reader import ReadStep, Scenario
from rulesets.scenario.reports import report
from rulesets.scenario.script import ScriptedDice
from rulesets.scenario.spots import BadScenario
from rulesets.scenario.table import Table


@dataclass(frozen=True, slots=True)
class Played:
    """One step, after it was played."""

    heading: Phrase
    events: tuple[Event, ...]
    refusal: Phrase | None
    report: dict[str, Any]
    mismatches: list[Mismatch]


def play(scenario: Scenario) -> list[Played]:
    """Goes on past a mismatch. Raises BadScenario for what only playing shows, such as a missing die."""
    return [played for _table, played in _steps(scenario)]


def table_after(scenario: Scenario) -> Table:
    """As its last step leaves it, whatever was expected."""
    table = _laid(scenario)
    for later, _played in _steps(scenario):
        table = later
    return table


def _laid(scenario: Scenario) -> Table:
    return Table(scenario.rules, scenario.state, scenario.positions, standing=scenario.standing)


def _steps(scenario: Scenario) -> Iterator[tuple[Table, Played]]:
    header, rules, table = scenario.header, scenario.rules, _laid(scenario)
    for number, step in enumerate(scenario.steps, 1):
        seeded = None if header.seed is None else KeyedDice(header.seed, f"step {number}")
        dice = ScriptedDice(_faces(scenario, number), header.otherwise, seeded, step.spot)
        heading, refusal = _heading(table, step), None
        try:
            table = take(table, step, dice)
        except BadScenario:
            raise
        except RuleError as error:
            table, refusal = table.idle(), error.phrase
        result = report(table, refused=refusal is not None)
        wrong = mismatches(step.written.expect, result, rules.purposes, step.spot / "expect")
        yield table, Played(heading, table.events, refusal, result, wrong)


def take(table: Table, step: ReadStep, dice: Dice) -> Table:
    written = step.written
    if written.begin:
        return table.begin(written.begin.surprised, dice)
    if written.open:
        return table.open_round(dice)
    if written.options is not None:
        return table.set_options(written.options, step.spot / "options")
    if written.memory is not None:
        return table.remember(written.memory, step.spot / "memory")
    if written.round is not None:
        return table.play_round(step.orders, step.rulings, dice, written.changed, written.unchecked)
    if written.end:
        return table.end_with(written.end.fates, dice)
    if written.pass_:
        return table.pass_time(written.pass_.seconds, written.pass_.doing, dice)
    if written.care:
        return table.set_care(written.care.patient, written.care.doctors)
    if written.leave:
        return table.leave(written.leave, dice)
    if step.adjustments or written.lift:
        return table.adjust(step.adjustments, written.lift or ())
    return table.edit(step.edits, dice)


def _faces(scenario: Scenario, number: int) -> Mapping[str, Sequence[int]]:
    """A newcomer's initiative may be listed where they join, or with the next round."""
    step = scenario.steps[number - 1].written
    later = (one.written for one in scenario.steps[number:] if step.set)
    coming = next((one.dice for one in later if one.round is not None), {})
    return {name: faces for name, faces in coming.items() if name.endswith(".initiative")} | step.dice


def _heading(table: Table, step: ReadStep) -> Phrase:
    match step.written.deeds:
        case ["begin"]:
            return _("The fight begins")
        case ["round"]:
            return _("Round {number}", number=table.state.fight.round if table.state.fight else 1)
        case ["open"]:
            return _("Round {number} opens", number=table.state.fight.round if table.state.fight else 1)
        case ["options"]:
            return _("The house rules change")
        case ["end"]:
            return _("The fight ends")
        case ["pass"]:
            return _("Time passes")
        case ["care"] if step.written.care:
            return _("The care of {name}", name=step.written.care.patient)
        case ["set"]:
            return _("The GM edits {names}", names=", ".join(step.written.set or ()))
        case ["leave"]:
            return _("Leaving the fight: {names}", names=", ".join(step.written.leave or ()))
        case ["adjust"] | ["lift"]:
            return _("The GM's modifiers change")
    return _("As things stand")
