"""From a file to validated characters and gear, or to all its faults. It needs no database."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from campaign.spreadsheets.character_rows import TOTALS, read_character
from campaign.spreadsheets.delimited import read_delimited
from campaign.spreadsheets.faults import Place, unreadable
from campaign.spreadsheets.gear_rows import read_gear
from campaign.spreadsheets.grids import MOST_BYTES, Grid
from campaign.spreadsheets.headers import Header
from campaign.spreadsheets.intake import MOST_CHARACTERS, MOST_GEAR, Batch, Draft, Intake, Row, same_name
from campaign.spreadsheets.workbooks import read_workbook
from rulesets.core.ruleset import AnyRuleSet

__all__ = ["MOST_CHARACTERS", "MOST_GEAR", "TOTALS", "Batch", "Draft", "Row", "read", "same_name"]


def read(ruleset: AnyRuleSet, data: bytes, *, npc: bool = False) -> Batch:
    """`npc` is for the rows that do not say. The faults wait in the batch for those that the plan finds."""
    if len(data) > MOST_BYTES:
        raise unreadable(_("The file can be of up to %(size)d MB.") % {"size": MOST_BYTES // 10**6})
    intake = Intake(ruleset, npc)
    grids = (
        read_workbook(data) if data.startswith(b"PK\3\4") else [read_delimited(data, intake.headers.known)]
    )
    tables = [(grid, intake.headers.find(grid)) for grid in grids if grid.rows]
    for grid, header in tables:
        if header.known or not any(other.known for _grid, other in tables):
            _table(intake, grid, header)
        else:
            unread = _("The sheet “%(sheet)s” has no known header, so it is not read.")
            intake.batch.remarks.append(unread % {"sheet": grid.name})
    if not (intake.batch.characters or intake.batch.gear or intake.faults.found):
        raise unreadable(_("There is nothing to import. Put a header first, and one character in each row."))
    return intake.batch


def _table(intake: Intake, grid: Grid, header: Header) -> None:
    usable = intake.headers.check(header, intake.faults)
    if not header.named:
        return
    if any(len(cells) > 1 for row, cells in grid.rows.items() if row < header.place.row):
        above = _("%(place)s: the header starts here, and the rows above it are not read.")
        intake.batch.remarks.append(above % {"place": header.place.at(min(header.titles))})
    titles = [header.titles[at] for at in sorted(usable)]
    if header.of_gear:
        meanings = {title: intake.headers.for_gear(title) for title in titles}
        for places, row in _rows(intake, grid, header, usable):
            read_gear(intake, meanings, places, row)
    else:
        columns = {title: one for title in titles if (one := intake.headers.characters.find(title))}
        for places, row in _rows(intake, grid, header, usable):
            read_character(intake, columns, places, row)


def _rows(intake: Intake, grid: Grid, header: Header, usable: set[int]) -> Iterator[tuple[list[Place], Row]]:
    for number, cells in sorted(grid.rows.items()):
        if number <= header.place.row or cells == grid.rows[header.place.row]:
            continue
        for at in sorted(cells.keys() - header.titles.keys()):
            intake.faults.add(Place(grid.name, number, at), _("This cell has no header above it."))
        places = [Place(grid.name, number, at, header.titles[at]) for at in sorted(usable)]
        for place in places:
            if (number, place.column) in grid.covered:
                intake.faults.add(place, _("This cell is merged with the one to its left. Split them."))
        if row := {place: cells[place.column] for place in places if place.column in cells}:
            yield places, row
