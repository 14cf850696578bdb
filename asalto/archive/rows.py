"""A file's lines, as checked and unsaved rows with ids of their own."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID, uuid4
from zoneinfo import available_timezones

import pydantic
from django.core.exceptions import ValidationError
from django.db import DatabaseError
from django.utils.translation import gettext as _
from pydantic_core import from_json

from accounts.refusals import Invalid, Refusal
from asalto.archive.cells import read_cell, require
from asalto.archive.container import Unpacker, damaged, newer
from asalto.archive.shapes import Shape, shapes
from asalto.archive.tables import TABLES, Table, picture_file
from campaign.chronicle.writing import KINDS
from campaign.folding import fold
from campaign.models import Campaign, Entry, Picture, Possession
from campaign.models.rows import KeyedRow
from campaign.rules import causes_of, explain, say
from combat.models import Encounter, Searched
from rulesets.core.errors import RuleError
from rulesets.registry import installed
from story.models import Roll
from story.models.writings import Writing

NUL = re.compile(rb"(?<!\\)(?:\\\\)*+\\u0000")  # PostgreSQL stores none


@contextmanager
def blaming(where: str) -> Iterator[None]:
    """Whatever the file's data makes our code raise is the file's fault, and is told as such."""
    try:
        yield
    except DatabaseError:
        raise
    except Exception as error:
        if isinstance(error, Refusal) and error.field == "file":
            raise
        raise damaged(where, _cause(error)) from error


def _cause(error: Exception) -> str:
    match error:
        case pydantic.ValidationError():
            return explain(causes_of(error)[0])
        case ValidationError():
            return " ".join(error.messages)
        case RuleError():
            return say(error.phrase)
        case KeyError():
            return _("%(name)s is missing or unknown.") % {"name": error}
    return str(error) or type(error).__name__


@dataclass
class Read:
    row: Any
    lists: dict[str, list[UUID]] = field(default_factory=dict)


class Reader:
    def __init__(self, parts: Unpacker) -> None:
        self._parts, counts = parts, parts.line_counts
        self._ids = {one.model: sorted(uuid4() for _n in range(counts.get(one.file, 0))) for one in TABLES}
        self._shapes: dict[tuple[type, str], Shape] = {}
        pictures = {picture_file(position) for position in range(len(self._ids[Picture]))}
        odd = (pictures ^ counts.keys()) - {table.file for table in TABLES}
        if unknown := [name for name in odd if name.startswith("tables/")]:
            raise newer(min(unknown))
        if odd:
            raise damaged(min(odd), _("the manifest and the parts do not agree."))
        with blaming(TABLES[0].file):
            require(len(self._ids[Campaign]) == 1)
        self.campaign_id = self._ids[Campaign][0]

    def rows(self, table: Table) -> Iterator[Read]:
        keys = set()
        for position, line in enumerate(self._parts.lines(table.file)):
            where = f"{table.file}:{position + 1}"
            with blaming(where):
                require(not (rb"\u0000" in line and NUL.search(line)))
                raw = from_json(line, allow_inf_nan=False)
                require(isinstance(raw, dict))
                read = self._read(table, self._ids[table.model][position], raw, where)
                if isinstance(read.row, KeyedRow) and not isinstance(read.row, Possession):
                    if read.row.key in keys:
                        raise ValueError(_("it repeats something that must be unique."))
                    keys.add(read.row.key)
            yield read

    def _read(self, table: Table, pk: UUID, raw: dict[str, Any], where: str) -> Read:
        if unknown := raw.keys() - table.columns.keys() - table.lists.keys():
            raise newer(f"{table.name}.{min(unknown)}")
        if table.model is Campaign:
            self._choose_rules(raw["system"])
        values, name = {}, ""
        try:
            for name, column in table.columns.items():
                if name in raw:
                    values[column.attname] = self._cell(table, column, raw[name])
                else:  # from before that column
                    require(column.has_default() or column.null or column.blank)
            lists = {}
            for name, column in table.lists.items():
                require(isinstance(positions := raw.get(name, []), list))
                lists[name] = list(dict.fromkeys(self._named(column, one) for one in positions))
        except Exception:
            with blaming(f"{where}, {name}"):
                raise
        row = table.model(pk=pk, **values)
        _complete(row, raw)
        return Read(row, lists)

    def _choose_rules(self, system: str) -> None:
        if system not in installed():
            message = _("The campaign uses the rule set “%(name)s”, which is not installed on this server.")
            raise Invalid("unknown_system", message % {"name": str(system)[:40]}, field="file")
        self._shapes = shapes(installed()[system])

    def _cell(self, table: Table, column: Any, raw: Any) -> Any:
        if column.is_relation and raw is not None:
            return self._named(column, raw)
        value = read_cell(column, raw)
        if value is not None and column.get_internal_type() == "JSONField":
            self._shapes[table.model, column.name](value)
        return value

    def _named(self, column: Any, position: Any) -> UUID:
        ids = self._ids[column.related_model]
        if type(position) is not int or not 0 <= position < len(ids):
            raise ValueError(_("it names something that is not in the file."))
        return ids[position]


def _complete(row: Any, raw: dict[str, Any]) -> None:
    match row:
        case Campaign() if row.time_zone not in available_timezones():
            raise KeyError(row.time_zone)
        case Entry() if row.kind not in KINDS:
            raise newer(row.kind)
        case Encounter() if "secret" not in raw:
            row.secret_replaced = True
        case Searched():
            row.folded = fold(getattr(row, row.searched))
        case Writing():
            row.folded = fold(row.searchable())
        case Roll():
            row.folded = fold(row.reason)
