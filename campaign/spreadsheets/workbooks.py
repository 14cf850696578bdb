"""Reads XLSX. openpyxl parses it with defusedxml, a row at a time."""

import re
import warnings
from collections.abc import Iterator
from decimal import Decimal
from io import BytesIO
from itertools import product
from typing import Any
from zipfile import ZipFile

from django.utils.translation import gettext as _
from openpyxl import load_workbook
from openpyxl.worksheet.cell_range import CellRange

from campaign.spreadsheets.cells import Cell, Spoiled, date_cell, error_cell, from_text
from campaign.spreadsheets.delimited import not_a_spreadsheet
from campaign.spreadsheets.faults import BadSpreadsheet, unreadable
from campaign.spreadsheets.grids import MOST_COLUMNS, Grid

MOST_UNPACKED_BYTES = 10_000_000
MOST_SHEETS = 20
MOST_CELLS = 2_000_000  # blank ones too: a far-off cell takes few bytes, and long to reach
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]+[0-9]+:[A-Z]+[0-9]+)""")
_ESCAPED_CONTROL = re.compile(r"_x(00(?:0[1-9A-F]|1[0-9A-F]))_")


def read_workbook(data: bytes) -> list[Grid]:
    try:
        with ZipFile(BytesIO(data)) as archive:
            if sum(one.file_size for one in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise _too_large()
        with warnings.catch_warnings(action="ignore", category=UserWarning):  # of styles that we never read
            return _grids(data)
    except BadSpreadsheet:
        raise
    except Exception as error:  # a damaged file raises whatever zipfile, the XML parser or openpyxl meets
        raise not_a_spreadsheet() from error


def _grids(data: bytes) -> list[Grid]:
    values, formulas = (
        load_workbook(BytesIO(data), read_only=True, data_only=cached, keep_links=False).worksheets
        for cached in (True, False)
    )
    if len(values) > MOST_SHEETS:
        raise _too_large()
    grids, allowance = [], iter(range(MOST_CELLS))
    for sheet, as_typed in zip(values, formulas, strict=True):
        if sheet.sheet_state == "visible":
            grids.append(grid := Grid(sheet.title))
            _fill(grid, sheet, as_typed, allowance)
            _spread_merged(grid, sheet, allowance)
    return grids


def _fill(grid: Grid, sheet: Any, as_typed: Any, allowance: Iterator[int]) -> None:
    for one in (sheet, as_typed):
        one.reset_dimensions()  # some programs declare a wrong size
    for row, (cells, typed_cells) in enumerate(zip(sheet.rows, as_typed.rows, strict=True), 1):
        _spend(allowance)
        for column, (cell, typed) in enumerate(zip(cells, typed_cells, strict=True), 1):
            _spend(allowance)
            if cell.value is not None:
                grid.put(row, column, _value(cell))
            elif typed.data_type == "f" and cell.data_type != "str":
                why = _("This formula has no saved result. Open the file in a spreadsheet, and save it.")
                grid.put(row, column, Spoiled(why))


def _value(cell: Any) -> Cell:
    value = cell.value
    if cell.data_type == "e":
        return error_cell(value)
    if isinstance(value, bool):
        return value
    if isinstance(value, int | float):
        number = Decimal(f"{value:.15g}")  # as many digits as a spreadsheet shows
        return number if number.is_finite() else error_cell("#NUM!")
    if isinstance(value, str):
        return from_text(_ESCAPED_CONTROL.sub(lambda code: chr(int(code[1], 16)), value))
    return date_cell()


def _spread_merged(grid: Grid, sheet: Any, allowance: Iterator[int]) -> None:
    """A cell merged downward counts in each row, as an owner's name beside their gear does."""
    with sheet._get_source() as source:  # openpyxl lists the ranges only by making each of their cells
        ranges = [CellRange(one.decode()) for one in _MERGED.findall(source.read())]
    for area in ranges:
        if (cell := grid.rows.get(area.min_row, {}).get(area.min_col)) is None:
            continue
        rows = [row for row in grid.rows if _spend(allowance) and area.min_row <= row <= area.max_row]
        for row, column in product(rows, range(area.min_col, min(area.max_col, MOST_COLUMNS) + 1)):
            _spend(allowance)
            if column == area.min_col:
                grid.put(row, column, cell)
            else:
                grid.covered.add((row, column))


def _spend(allowance: Iterator[int]) -> bool:
    if next(allowance, None) is None:
        raise _too_large()
    return True


def _too_large() -> BadSpreadsheet:
    return unreadable(_("This workbook is too large. Copy the characters and their gear to a new one."))
