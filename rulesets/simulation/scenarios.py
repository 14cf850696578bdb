"""The fight that a scenario sets up."""

from dataclasses import replace

from rulesets.core.errors import RuleError
from rulesets.core.phrases import _
from rulesets.scenario.reader import Scenario
from rulesets.scenario.runner import table_after
from rulesets.scenario.table import places_of
from rulesets.simulation.setups import Setup


def setup_of(scenario: Scenario, title: str, *, resume: bool = False) -> Setup:
    """As the steps before its first `begin` leave it; or, to `resume`, as they all do. Raises RuleError."""
    steps = scenario.steps
    first = next((number for number, step in enumerate(steps) if step.written.begin), len(steps))
    table = table_after(scenario if resume else replace(scenario, steps=steps[:first]))
    if resume and not table.state.fight:
        raise RuleError(_("No fight is on after the last step, so there is none to resume."))
    begin = steps[first].written.begin if steps[first:] and not resume else None
    places = table.state.fight.places if table.state.fight else places_of(table.positions)
    setup = Setup(
        title=scenario.header.title or title,
        system=scenario.header.system,
        state=table.state.without(table.state.characters.keys() - {place.key for place in places}),
        places=places,
        surprised=tuple(begin.surprised) if begin else (),
        standing=table.standing,
        opened=table.opened,
    )
    setup.check()
    return setup
