"""A row of a table of gear."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from campaign.spreadsheets.cells import DASHES, Cell, bare
from campaign.spreadsheets.columns import CATEGORY, KINDS, OWNER, Column, gear_type
from campaign.spreadsheets.faults import Place
from campaign.spreadsheets.gear import Piece
from campaign.spreadsheets.intake import Intake, Row


def read_gear(
    intake: Intake, meanings: Mapping[str, Mapping[str, Column]], places: list[Place], row: Row
) -> None:
    def place_of(name: str) -> Place:
        return next(one for one in places if any(c.name == name for c in meanings[one.header].values()))

    named, owned, before = place_of("name"), place_of("owner"), len(intake.faults.found)
    kind = _kind(intake, meanings, row, named)
    values: dict[str, Any] = {}
    where: dict[tuple[str, ...], Place] = {}
    for place, cell in row.items():
        column = meanings[place.header].get(kind)
        if column is None and cell not in DASHES:
            intake.faults.add(place, _("This column is not for %(kind)s.") % {"kind": KINDS[kind].lower()})
        elif column and not _names_a_kind(intake, place, cell):
            where[column.name,] = place
            with intake.faults.at(place):
                # A dash clears a text that the catalog would fill in.
                cleared = cell in DASHES and column.shape.of is str and not (column.prose or column.choices)
                if (value := "" if cleared else intake.values.read(column, cell)) is not None:
                    values[column.name] = value
    if owned not in row:
        intake.faults.add(owned, _("This row needs the name of whoever carries it."))
    if len(intake.faults.found) > before:
        return
    owner = values.pop(OWNER.name)
    with intake.faults.at(named):
        values, copies = intake.armory.completed(kind, values)
        of = gear_type(intake.ruleset, kind)
        piece = Piece(
            kind, values["name"], intake.validated(of, values, where, named) if of else values, named
        )
        intake.batch.gear += [(owner, owned, one) for one in intake.copies(piece, copies)]


def _names_a_kind(intake: Intake, place: Place, cell: Cell) -> bool:
    return intake.headers.links.find(place.header) is CATEGORY and bare(cell) in intake.headers.kinds


def _kind(intake: Intake, meanings: Mapping[str, Mapping[str, Column]], row: Row, named: Place) -> str:
    """As the row, the header or the sheet says; else as the catalog or the filled cells suggest."""
    kinds = intake.headers.kinds
    for place, cell in row.items():
        if _names_a_kind(intake, place, cell):
            return kinds[bare(cell)]
    for word in map(bare, (named.header, named.sheet)):
        # "Gear" heads things of every kind.
        if word in kinds and (kinds[word] != "items" or word.startswith(("item", "objeto"))):
            return kinds[word]
    if listed := [kind for kind in KINDS if intake.armory.listed(kind, str(row.get(named, "")))]:
        return listed[0]
    filled = [meanings[place.header] for place, cell in row.items() if cell not in DASHES]
    return max(
        ("items", "weapons", "armor"),
        key=lambda kind: sum(one.get(kind, CATEGORY) is not CATEGORY for one in filled),
    )
