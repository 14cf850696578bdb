"""Damage and healing by the GM's hand, for a game that gives no rules for them: its first gauge moves."""

from dataclasses import replace
from typing import TYPE_CHECKING

from rulesets.core.documents import Key
from rulesets.core.errors import RuleError
from rulesets.core.events import Event
from rulesets.core.phrases import _
from rulesets.core.state import AnyCharacter, AnyOutcome, AnyState, Outcome

if TYPE_CHECKING:
    from rulesets.core.ruleset import AnyRuleSet

DIRECT = "direct"
HARMS = {DIRECT: _("Armor does not count")}
CURES = {DIRECT: _("Healing")}


def with_character(state: AnyState, one: AnyCharacter, *events: Event) -> AnyOutcome:
    return Outcome(replace(state, characters={**state.characters, one.key: one}), events)


def move_gauge(ruleset: "AnyRuleSet", state: AnyState, key: Key, points: int) -> AnyOutcome:
    one = state.characters[key]
    gauge = next(iter(ruleset.summary(one).gauges), None)
    if gauge is None or gauge.key not in ruleset.condition_type.labels():
        raise RuleError(_("This game has no rule for that: change the condition on the sheet."))
    value = max(min(gauge.value, 0), min(gauge.maximum, gauge.value + points))
    return with_character(state, ruleset.revise(one, {gauge.key: value}))
