"""Reads XLSX. openpyxl parses it with defusedxml, a row at a time."""

import re
import warnings
from decimal import Decimal
from itertools import product
from typing import Any

from django.utils.translation import gettext as _
from openpyxl import load_workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.xml.constants import ARC_STYLE
from openpyxl.xml.functions import fromstring

from campaign.spreadsheets.cells import Cell, Spoiled, date_cell, error_cell, from_text
from campaign.spreadsheets.delimited import not_a_spreadsheet
from campaign.spreadsheets.faults import BadSpreadsheet
from campaign.spreadsheets.grids import MOST_COLUMNS, Grid
from campaign.spreadsheets.unpacking import MOST_UNPACKED_BYTES, Allowance, MeteredZip, too_large, unpacked

MOST_SHEETS = 20
MOST_CELLS = 2_000_000  # blank and merged ones too
LONGEST_FORMAT = 255  # Excel's limit
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+[0-9]+:[A-Z]+[0-9]+)""")
_ESCAPED_CONTROL = re.compile(r"_x(00(?:0[1-9A-F]|1[0-9A-F])|FFF[EF])_")


def read_workbook(data: bytes) -> list[Grid]:
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # of parts that we never read
            return _grids(unpacked(data))
    except BadSpreadsheet:
        raise
    except Exception as error:  # a damaged file raises whatever zipfile, the XML parser or openpyxl meets
        raise not_a_spreadsheet() from error


def _grids(parts: dict[str, bytes]) -> list[Grid]:
    reader = _Reader(_date_styles(parts.pop(ARC_STYLE, b"<none/>")))
    sheets = load_workbook(MeteredZip(parts), read_only=True, keep_links=False).worksheets
    if len(sheets) > MOST_SHEETS:
        raise too_large()
    return [reader.grid(sheet) for sheet in sheets if sheet.sheet_state == "visible"]


def _date_styles(styles: bytes) -> set[int]:
    """All that we need of the styles. openpyxl's reading of them can take minutes."""
    root = fromstring(styles)
    own = {int(one.attrib["numFmtId"]): one.get("formatCode", "") for one in root.iterfind("{*}numFmts/*")}
    dates = {key for key, code in (BUILTIN_FORMATS | own).items() if is_date_format(code[:LONGEST_FORMAT])}
    return {
        at for at, one in enumerate(root.iterfind("{*}cellXfs/*")) if int(one.get("numFmtId", 0)) in dates
    }


class _Cells(WorkSheetParser):
    """Notes that a cell has a formula without reading it: openpyxl rewrites a shared one for each cell."""

    def parse_cell(self, element: Any) -> Any:
        return {**super().parse_cell(element), "formula": element.find(FORMULA_TAG) is not None}


class _Reader:
    def __init__(self, date_styles: set[int]) -> None:
        self.date_styles, self.cells = date_styles, Allowance(MOST_CELLS)
        self.text = Allowance(MOST_UNPACKED_BYTES)  # one shared or merged text can fill any number of cells

    def grid(self, sheet: Any) -> Grid:
        grid = Grid(sheet.title)
        with sheet._get_source() as source:
            parser = _Cells(source, sheet._shared_strings, data_only=True, date_formats=self.date_styles)
            for row, cells in parser.parse():
                if not 1 <= row <= MOST_CELLS:
                    raise too_large()
                for cell in cells:
                    self._spend(cell["value"])
                    grid.put(row, cell["column"], _value(cell))
        self._spread_merged(grid, sheet)
        return grid

    def _spread_merged(self, grid: Grid, sheet: Any) -> None:
        """A cell merged downward counts in each row, as an owner's name beside their gear does."""
        with sheet._get_source() as source:  # openpyxl lists the ranges only by making each of their cells
            ranges = [CellRange(one.decode()) for one in _MERGED.findall(source.read())]
        for area in ranges:
            if (cell := grid.rows.get(area.min_row, {}).get(area.min_col)) is None:
                continue
            self.cells.spend(len(grid.rows))
            rows = [row for row in grid.rows if area.min_row <= row <= area.max_row]
            for row, column in product(rows, range(area.min_col, min(area.max_col, MOST_COLUMNS) + 1)):
                if column > area.min_col:
                    self.cells.spend()
                    grid.covered.add((row, column))
                elif row > area.min_row:
                    self._spend(cell)
                    grid.put(row, column, cell)

    def _spend(self, value: object) -> None:
        self.cells.spend()
        self.text.spend(len(value) if isinstance(value, str) else 0)


def _value(cell: dict[str, Any]) -> Cell:
    value = cell["value"]
    if value is None:
        if cell["formula"] and cell["data_type"] != "str":
            return Spoiled(
                _("This formula has no saved result. Open the file in a spreadsheet, and save it.")
            )
        return ""
    if cell["data_type"] == "e":
        return error_cell(value)
    if isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        number = Decimal(f"{value:.15g}")  # as many digits as a spreadsheet shows
        return number if number.is_finite() else error_cell("#NUM!")
    if isinstance(value, str):
        return from_text(_ESCAPED_CONTROL.sub(lambda code: chr(int(code[1], 16)), value))
    return date_cell()
