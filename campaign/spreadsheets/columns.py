"""The columns that a rule set's types give, and the words that head them, in every language."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from django.conf import settings
from django.db import models
from django.utils import translation
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

from campaign.documents.shapes import Holds, Shape, limit, shape_of
from campaign.models import Character, Item
from campaign.rules import say
from campaign.spreadsheets.cells import bare
from rulesets.core.documents import Document
from rulesets.core.ruleset import AnyRuleSet

TEXT = Shape(Holds.ONE, str)
KINDS = {"weapons": _("Weapons"), "armor": _("Armor"), "items": _("Items")}

# What people write besides the titles. It is input, so it holds whatever the reader's language.
SYNONYMS = {
    "max_res": ("RES máx", "resistencia", "puntos de resistencia"),
    "experience": ("XP", "PX", "exp"),
    "level": ("nv", "lvl"),
    "notes": ("nota", "note"),
    "exposure": ("visibility", "visibilidad"),
    "weight_kg": ("weight", "peso", "kg", "peso kg"),
    "quantity": ("qty", "cant"),
    "weapons": ("weapon", "arma"),
    "armor": ("armour", "armaduras"),
    "items": ("item", "objeto", "gear", "equipment", "equipo", "inventory", "inventario"),
    "owner": ("dueño", "dueña", "propietario", "portador", "character", "personaje"),
    "category": ("categoría", "type", "tipo", "kind"),
}


@dataclass(frozen=True, eq=False)
class Column:
    part: str  # "profile", "fields" of a document or an item, one "entry" of a named list, "gear" or "link"
    name: str
    title: object
    shape: Shape = TEXT
    also: tuple[object, ...] = ()
    choices: Mapping[str, tuple[object, ...]] = field(default_factory=dict)  # or a named list's known keys
    stored_as: "models.Field[Any, Any] | None" = None
    prose: bool = False  # any text will do
    entry: str = ""


def spellings(words: object) -> list[str]:
    said = []
    for language, _name in settings.LANGUAGES:
        with translation.override(language):
            said.append(say(words))
    return said


def by_word(meanings: Mapping[str, tuple[object, ...]]) -> dict[str, str]:
    found = {bare(key): key for key in meanings}
    for key, words in meanings.items():
        for word in (one for each in words for one in spellings(each)):
            found.setdefault(bare(word), key)
    return found


class Columns:
    """Where two claim a word, a field's name beats a title, and a title beats an abbreviation."""

    def __init__(self, columns: Iterable[Column]) -> None:
        self.all = list(columns)
        self.words: dict[str, Column] = {}
        ranks = (
            [(one, one.entry or one.name) for one in self.all if not one.entry],
            [(one, one.title) for one in self.all if not one.entry],
            [(one, word) for one in self.all for word in one.also],
            [(one, word) for one in self.all for word in SYNONYMS.get(one.name, ())],
            [(one, f"{one.part} {one.name}") for one in self.all if not one.entry],
        )
        for column, words in (pair for rank in ranks for pair in rank):
            for word in spellings(words):
                self.words.setdefault(bare(word), column)

    def find(self, header: str) -> Column | None:
        if column := self.words.get(bare(header)):
            return column
        if both := re.fullmatch(r"([^(]+)\(([^(]+)\)", header):  # Strength (STR)
            column = self.words.get(bare(both[1]))
            return column if column is self.words.get(bare(both[2])) else None
        if entry := re.fullmatch(r"([^:.]+)[:.](.+)", header):  # Skill: Stealth
            named = (self.words.get(bare(entry[1]) + plural) for plural in ("", "s", "es"))
            if of := next((one for one in named if one and one.shape.holds is Holds.NAMED), None):
                return _entry(of, entry[2].strip())
        return None

    def header(self, column: Column) -> str:
        titles = (str(capfirst(say(column.title))), column.name, f"{column.part} {column.name}")
        return next(one for one in titles if self.find(one) is column)


def document_columns(ruleset: AnyRuleSet, document_type: type[Document]) -> list[Column]:
    columns, terms = [], ruleset.wording.terms
    for name, label in document_type.labels().items():
        info = document_type.model_fields[name]
        shape = shape_of(info)
        keys = [one.value for one in shape.of] if shape.is_choice else label.suggestions
        columns.append(
            Column(
                "fields",
                name,
                label.title,
                shape,
                also=tuple(filter(None, (label.short, terms.get(name)))),
                choices={key: (terms.get(key, key),) for key in keys},
                prose=name == "name" or (limit(info, "max_length") or 0) > 200,
            )
        )
    return columns


def character_columns(ruleset: AnyRuleSet) -> Columns:
    sheet = document_columns(ruleset, ruleset.sheet_type)
    named = [one for one in sheet if one.shape.holds is Holds.NAMED]
    exposures = {
        "veiled": (_("veiled"), "velada"),
        "hidden": (_("hidden"), "oculta"),
        "open": (_("in plain view"), "abierto", "abierta"),
    }
    return Columns(
        [
            _stored(Character, "name", str, also=("character", "personaje")),
            *sheet,
            *(Column("gear", kind, title, prose=True) for kind, title in KINDS.items()),
            _stored(Character, "level", int),
            _stored(Character, "experience", int),
            _stored(Character, "money", Decimal),
            _stored(Character, "npc", bool),
            _stored(Character, "exposure", str, choices=exposures),
            _stored(Character, "retired", bool, title=_("out of play"), also=("retirado", "retirada")),
            _stored(Character, "notes", str),
            *(_entry(one, key) for one in named for key in one.choices),
        ]
    )


def gear_type(ruleset: AnyRuleSet, kind: str) -> type[Document] | None:
    return {"weapons": ruleset.weapon_type, "armor": ruleset.armor_type}.get(kind)


def gear_columns(ruleset: AnyRuleSet, kind: str) -> Columns:
    quantity = _stored(Item, "quantity", int, part="fields")
    if document_type := gear_type(ruleset, kind):
        return Columns([*document_columns(ruleset, document_type), quantity])
    name, weight = (
        _stored(Item, "name", str, part="fields"),
        _stored(Item, "weight_kg", Decimal, part="fields"),
    )
    return Columns([name, quantity, weight])


OWNER = Column("link", "owner", _("Carried by"), prose=True)
CATEGORY = Column(
    "link", "category", "category", choices={kind: (title, *SYNONYMS[kind]) for kind, title in KINDS.items()}
)


def _stored(model: type[models.Model], name: str, of: type, part: str = "profile", **more: Any) -> Column:
    stored: Any = model._meta.get_field(name)
    more = {"title": stored.verbose_name, **more}
    return Column(part, name, shape=Shape(Holds.ONE, of), stored_as=stored, prose=of is str, **more)


def _entry(of: Column, key: str) -> Column:
    key = by_word(of.choices).get(bare(key), key)
    return Column("entry", of.name, key, Shape(Holds.ONE, int), (key, *of.choices.get(key, ())), entry=key)
