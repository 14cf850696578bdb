"""Lays listed characters out in rows, in the reader's language, so that they read back the same."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.utils.formats import get_format
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.documents.shapes import Holds
from campaign.documents.values import NOTHING
from campaign.numbering import with_numbers
from campaign.rules import say
from campaign.spreadsheets.cells import write_number
from campaign.spreadsheets.columns import KINDS, OWNER, Column, Columns, character_columns, document_columns
from campaign.spreadsheets.gear import Armory
from campaign.spreadsheets.intake import same_name
from campaign.spreadsheets.lists import quoted, write_record
from rulesets.core.ruleset import AnyRuleSet

Written = str | int | float
Table = list[list[Written]]
Listed = Mapping[str, Any]


def one_table(ruleset: AnyRuleSet, characters: Sequence[Listed]) -> Table:
    """Gear goes in each character's row."""
    return _characters(ruleset, _told_apart(characters), Armory(ruleset))


def several_tables(ruleset: AnyRuleSet, characters: Sequence[Listed]) -> dict[str, Table]:
    """Each kind of gear gets a table of its own."""
    characters = _told_apart(characters)
    tables = {_("Characters"): _characters(ruleset, characters, None)}
    for kind, columns in Armory(ruleset).columns.items():
        name, *others = (one for one in columns.all if kind == "items" or one.name != "quantity")
        singular = {"weapons": _("Weapon"), "armor": _("Armor"), "items": _("Items")}[kind]
        table: Table = [[say(OWNER.title), singular, *map(columns.header, others)]]
        for owner, piece in ((one["name"], piece) for one in characters for piece in one[kind]):
            cells = (written(ruleset, one, piece[one.name]) for one in others)
            table.append([owner, piece[name.name], *(NOTHING if one == "" else one for one in cells)])
        tables[str(KINDS[kind])] = table
    return tables


def written(ruleset: AnyRuleSet, column: Column, value: Any) -> Written:
    def word(key: str) -> str:
        return str(capfirst(say(column.choices[key][0]))) if key in column.choices else key

    match column.shape.holds:
        case Holds.NAMED:
            return "; ".join(f"{quoted(word(key))} {number:+d}" for key, number in value.items())
        case Holds.SEVERAL:
            return "; ".join(quoted(word(one)) for one in value)
        case Holds.ROWS:
            columns = Columns(document_columns(ruleset, column.shape.of))
            usual = {name: info.default for name, info in column.shape.of.model_fields.items()}
            return "; ".join(_record(ruleset, columns, row, usual) for row in value)
    if isinstance(value, bool):
        return _("Yes") if value else _("No")
    return "" if value is None else word(value) if isinstance(value, str) else value


def in_writing(value: Written) -> str:
    return value if isinstance(value, str) else write_number(value, get_format("DECIMAL_SEPARATOR"))


def _characters(ruleset: AnyRuleSet, characters: Sequence[Listed], armory: Armory | None) -> Table:
    def cell(character: Listed, column: Column) -> Written:
        if armory and column.part == "gear":
            return "; ".join(_piece(armory, column.name, one) for one in character[column.name])
        if column.name == "exposure" and not character["npc"]:
            return ""
        return written(ruleset, column, character[column.name])

    columns = character_columns(ruleset)
    shown = [one for one in columns.all if not one.entry and (armory or one.part != "gear")]
    return [[*map(columns.header, shown)], *([cell(one, column) for column in shown] for one in characters)]


def _piece(armory: Armory, kind: str, piece: Listed) -> str:
    listed = armory.listed(kind, piece["name"])
    usual = {"quantity": 1, "weight_kg": 0} if kind == "items" else listed
    if listed and listed["name"] != piece["name"]:
        usual = {}  # a name with no numbers would come back in the catalog's spelling
    return _record(armory.ruleset, armory.columns[kind], piece, usual)


def _record(ruleset: AnyRuleSet, columns: Columns, values: Listed, usual: Listed) -> str:
    first, *others = (one for one in columns.all if one.name in values)
    details = []
    for column in others:
        if column.name not in usual or values[column.name] != usual[column.name]:
            value = NOTHING if values[column.name] is None else written(ruleset, column, values[column.name])
            details.append(
                (columns.header(column), quoted(value) if isinstance(value, str) else in_writing(value))
            )
    return write_record(in_writing(written(ruleset, first, values[first.name])), details)


def _told_apart(characters: Sequence[Listed]) -> list[Listed]:
    """A file knows a character by name alone, so a namesake gets a number."""
    others, used = {same_name(one["name"]) for one in characters}, set[str]()
    renamed: list[Listed] = []
    for one in characters:
        names = (
            name for name in with_numbers(one["name"]) if name == one["name"] or same_name(name) not in others
        )
        name = next(name for name in names if same_name(name) not in used)
        used.add(same_name(name))
        renamed.append({**one, "name": name})
    return renamed
