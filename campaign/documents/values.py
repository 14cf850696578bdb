"""A document's values in the reader's language."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

from django.template.defaultfilters import floatformat
from django.utils.formats import number_format
from django.utils.text import capfirst
from django.utils.translation import get_language
from django.utils.translation import gettext as _

from campaign.calendar import show_hour
from campaign.documents.shapes import Holds, shape_of
from campaign.rules import say
from rulesets.core.documents import Document, Gear, Label
from rulesets.core.narration import signed
from rulesets.core.routines import Routine
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import AnyCharacter

NOTHING = "—"


def term(ruleset: AnyRuleSet, key: str) -> str:
    return str(capfirst(ruleset.wording.term(key, get_language())))


def show_number(value: float) -> str:
    return number_format(f"{value:.10g}").replace("-", "−")


def show_money(value: Decimal | str) -> str:
    """As a sheet shows it: with its cents only if it has any."""
    return str(floatformat(value, -2))


def show_value(ruleset: AnyRuleSet, document_type: type[Document], name: str, value: Any) -> str:
    """One field's value, as `model_dump(mode="json")` gives it, on one line."""
    shape = shape_of(document_type.model_fields[name])
    if shape.holds is not Holds.ONE:
        return "; ".join(show_list(ruleset, document_type, name, value)) or NOTHING
    if value is None or value == "":
        return say(document_type.labels()[name].blank or NOTHING)
    if shape.of is bool:
        return _("Yes") if value else _("No")
    if shape.is_choice:
        return term(ruleset, value)
    return value if shape.of is str else show_number(value)


def show_list(ruleset: AnyRuleSet, document_type: type[Document], name: str, values: Any) -> list[str]:
    shape = shape_of(document_type.model_fields[name])
    if shape.holds is Holds.NAMED:
        known = document_type.labels()[name].suggestions
        return sorted(
            f"{term(ruleset, key) if key in known else key} {signed(n)}" for key, n in values.items()
        )
    if shape.holds is Holds.ROWS:
        return [_show_row(ruleset, shape.of, row) for row in values]
    return [term(ruleset, value) if shape.is_choice else value for value in values]


def _show_row(ruleset: AnyRuleSet, row_type: type[Document], row: Mapping[str, Any]) -> str:
    """Its first field, and then those that are set. A choice only qualifies a number, so it goes with one."""
    first, *others = row_type.labels()
    shapes = {name: shape_of(row_type.model_fields[name]) for name in others if name in row}
    counted = any(shape.of is int and row[name] for name, shape in shapes.items())
    rest = [
        signed(row[name]) if shape.of is int else show_value(ruleset, row_type, name, row[name])
        for name, shape in shapes.items()
        if (counted if shape.is_choice else row[name])
    ]
    return f"{row[first]}: {', '.join(rest)}" if rest else str(row[first])


def show_routine(ruleset: AnyRuleSet, routine: Routine) -> str:
    if len(routine.stretches) < 2:
        return term(ruleset, routine.activity_at(0) or ruleset.activities[0])
    return " · ".join(f"{show_hour(one.start)} {term(ruleset, one.activity)}" for one in routine.stretches)


def gear_of(character: AnyCharacter, label: Label) -> tuple[Gear, ...]:
    return character.weapons if label.gear == "weapons" else character.armor


def gear_names(character: AnyCharacter, label: Label, keys: Iterable[str]) -> list[str]:
    return [gear.name for gear in gear_of(character, label) if gear.key in keys]
