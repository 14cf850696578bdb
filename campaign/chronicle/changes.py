"""What an edit changed: noted as plain data, and worded for whoever reads it later."""

from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from django.db.models import Model
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.documents.values import gear_names, show_money, show_value
from campaign.models import Character, Exposure, Item
from campaign.rules import say
from rulesets.core.documents import Document
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import AnyCharacter

MODELS: Mapping[str, type[Model]] = {"character": Character, "item": Item}
PRIVATE_FIELDS = {"notes"}  # the chronicle says that they changed, never what they say


class Change(TypedDict):
    part: str  # a key of MODELS, or a rule set's document: sheet, condition, weapons, armor, options
    field: str
    before: Any
    after: Any


def set_columns(row: Character | Item, values: Mapping[str, Any]) -> list[Change]:
    """Sets the values on the row, unsaved, and notes those that differ."""
    changes = []
    for name, value in values.items():
        if (before := getattr(row, name)) != value:
            setattr(row, name, value)
            shown = (None, None) if name in PRIVATE_FIELDS else (str(before), str(value))
            changes.append(
                Change(part=str(row._meta.model_name), field=name, before=shown[0], after=shown[1])
            )
    return changes


def document_changes(
    part: str, before: Document, after: Document, of: AnyCharacter | None = None
) -> list[Change]:
    old, new = before.model_dump(mode="json"), after.model_dump(mode="json")
    changes = []
    for name, label in after.labels().items():
        if old[name] != new[name]:
            values = old[name], new[name]
            if label.gear and of:  # by name, since the gear may be gone when this is read
                values = gear_names(of, label, old[name]), gear_names(of, label, new[name])
            changes.append(Change(part=part, field=name, before=values[0], after=values[1]))
    return changes


def word_changes(ruleset: AnyRuleSet, changes: Iterable[Change]) -> list[str]:
    return [_word(ruleset, change) for change in changes]


def _word(ruleset: AnyRuleSet, change: Change) -> str:
    name, before, after = change["field"], change["before"], change["after"]
    if model := MODELS.get(change["part"]):
        title = capfirst(str(getattr(model._meta.get_field(name), "verbose_name", name)))
        if name in PRIVATE_FIELDS:
            return _("%(field)s: rewritten") % {"field": title}
        if name == "exposure":
            before, after = Exposure(before).label, Exposure(after).label
        elif name == "money":
            before, after = show_money(before), show_money(after)
        return f"{title}: {before} → {after}"
    document_type = {
        "sheet": ruleset.sheet_type,
        "condition": ruleset.condition_type,
        "weapons": ruleset.weapon_type,
        "armor": ruleset.armor_type,
        "options": ruleset.options_type,
    }[change["part"]]
    before, after = (show_value(ruleset, document_type, name, value) for value in (before, after))
    return f"{say(document_type.labels()[name].title)}: {before} → {after}"
