"""A row of a table of characters."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaign.spreadsheets.cells import DASHES, Cell, as_text, bare
from campaign.spreadsheets.columns import Column, gear_type
from campaign.spreadsheets.faults import Place
from campaign.spreadsheets.gear import Piece
from campaign.spreadsheets.intake import Draft, Intake, Row
from campaign.spreadsheets.lists import Listed
from campaign.spreadsheets.values import add_entry, document

TOTALS = ("total", "totals", "totales", "totalgeneral", "grandtotal", "subtotal")


def read_character(intake: Intake, columns: Mapping[str, Column], places: list[Place], row: Row) -> None:
    parts: dict[str, dict[str, Any]] = {"profile": {}, "fields": {}}
    where: dict[tuple[str, ...], Place] = {}
    gear: list[Piece] = []
    # A whole list first, and then the entries that have columns of their own.
    for place in sorted(row, key=lambda one: bool(columns[one.header].entry)):
        column = columns[place.header]
        where[(column.name, column.entry) if column.entry else (column.name,)] = place
        with intake.faults.at(place):
            if column.part == "gear":
                gear += _listed_gear(intake, column.name, row[place], place)
            elif (value := intake.values.read(column, row[place])) is None:
                continue
            elif column.entry:
                add_entry(parts["fields"].setdefault(column.name, {}), column.entry, value)
            else:
                parts[column.part][column.name] = value
    place = next(one for one in places if columns[one.header].name == "name")
    sheet = intake.validated(intake.ruleset.sheet_type, parts["fields"], where, place)
    profile = {"npc": intake.npc, **parts["profile"]}
    if not profile["npc"] and profile.get("exposure", "open") != "open":
        intake.faults.add(where["exposure",], _("Only an NPC can be veiled or hidden."))
    if place not in row:
        intake.faults.add(place, _("This row needs a name."))
    elif bare(row[place]) in TOTALS and "npc" not in parts["profile"]:
        intake.faults.add(place, _("This looks like a row of totals. Delete it, or fill in its NPC column."))
    elif "name" in profile:
        intake.enlist(Draft(place, profile, sheet, gear))


def _listed_gear(intake: Intake, kind: str, cell: Cell, place: Place) -> list[Piece]:
    pieces = []
    for name, details in [] if cell in DASHES else Listed(as_text(cell)).records(counted=True):
        with intake.faults.at(place):
            typed = intake.values.details(intake.armory.columns[kind], [("name", name), *details])
            values, copies = intake.armory.completed(kind, typed)
            of = gear_type(intake.ruleset, kind)
            piece = Piece(kind, values["name"], document(of, values, name) if of else values, place)
            pieces += intake.copies(piece, copies)
    return pieces
