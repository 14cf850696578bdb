"""Documents and characters as the fields that a scenario gives them."""

from collections.abc import Collection
from typing import Any

from rulesets.core.documents import Action, Document
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import AnyCharacter
from rulesets.scenario.cast import GEAR, edited, new_character
from rulesets.scenario.spots import at_line

NOWHERE = at_line(1)


def unusual(document: Document, without: Collection[str] = ()) -> dict[str, Any]:
    """The fields that are not at a fixed default. One that a formula would give is always written."""
    usual = {
        info.alias or name
        for name, info in type(document).model_fields.items()
        if getattr(document, name) in (info.default, {})
    }
    written = document.model_dump(mode="json", by_alias=True)
    return {name: value for name, value in written.items() if name not in usual and name not in without}


def differing(before: Document, after: Document, without: Collection[str] = ()) -> dict[str, Any]:
    old, new = before.model_dump(mode="json"), after.model_dump(mode="json")
    return {name: value for name, value in new.items() if value != old[name] and name not in without}


def action_fields(action: Action) -> dict[str, Any]:
    fields = {"do": action.do, **unusual(action)}
    if isinstance(fallback := getattr(action, "fallback", None), Action):
        fields["fallback"] = action_fields(fallback)
    return fields


def character_fields(rules: AnyRuleSet, one: AnyCharacter) -> dict[str, Any]:
    fields = {"name": one.name, **unusual(one.sheet)}
    fields |= {kind: list(map(unusual, getattr(one, kind))) for kind in GEAR if getattr(one, kind)}
    fields |= {"load_kg": one.load_kg} if one.load_kg else {}
    fields |= _editable(rules, unusual(one.condition))
    return fields | _memory(new_character(rules, one.key, fields, NOWHERE), one)


def edit_fields(rules: AnyRuleSet, before: AnyCharacter, after: AnyCharacter) -> dict[str, Any]:
    """What a `set` step needs to turn one into the other."""
    fields = differing(before.sheet, after.sheet)
    for kind in GEAR:
        if getattr(before, kind) != getattr(after, kind):
            fields[kind] = list(map(unusual, getattr(after, kind)))
    if not fields and before.condition == after.condition:
        return {}
    fields |= _editable(rules, differing(before.condition, after.condition))
    return fields | _memory(edited(rules, before, fields, NOWHERE), after)


def _editable(rules: AnyRuleSet, condition: dict[str, Any]) -> dict[str, Any]:
    labels = rules.condition_type.labels()
    return {name: value for name, value in condition.items() if name in labels and not labels[name].gear}


def _memory(made: AnyCharacter, real: AnyCharacter) -> dict[str, Any]:
    """What an edit cannot say, such as how much each wound took."""
    memory = differing(made.condition, real.condition)
    return {"memory": memory} if memory else {}
