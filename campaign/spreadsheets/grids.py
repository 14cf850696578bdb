"""A table as it stands in its file, before anything is made of it."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from campaign.spreadsheets.cells import Cell
from campaign.spreadsheets.faults import Place, unreadable

MOST_BYTES = 1_000_000
MOST_ROWS = 3_000
MOST_COLUMNS = 300


@dataclass
class Grid:
    """Only the cells that hold something, by their row and column, which count from 1."""

    name: str = ""
    rows: dict[int, dict[int, Cell]] = field(default_factory=dict)
    covered: set[tuple[int, int]] = field(default_factory=set)  # by a merged cell to their left

    def put(self, row: int, column: int, cell: Cell) -> None:
        if cell == "":
            return
        self.rows.setdefault(row, {})[column] = cell
        if len(self.rows) > MOST_ROWS or column > MOST_COLUMNS:
            message = _("A table can have at most %(rows)d rows and %(columns)d columns.")
            place = Place(self.name, row, min(column, MOST_COLUMNS + 1))
            raise unreadable(message % {"rows": MOST_ROWS, "columns": MOST_COLUMNS}, place)
