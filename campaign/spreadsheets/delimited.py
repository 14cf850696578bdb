"""Reads CSV, and the tab-separated text that a spreadsheet puts on the clipboard."""

import csv
import json
import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from io import StringIO
from itertools import islice

from django.utils.translation import gettext as _

from campaign.spreadsheets.cells import from_text
from campaign.spreadsheets.faults import BadSpreadsheet, Place, unreadable
from campaign.spreadsheets.grids import MOST_COLUMNS, Grid

SEPARATORS = ",;\t|"
SAMPLED_LINES = 50
_FENCED = re.compile(r"```\w*(\r?\n.*)```", re.DOTALL)  # as copied from a chat
_DECLARED = re.compile(r'"?sep=([^\w\r\n"])"?[,;\t]*(?=[\r\n])', re.IGNORECASE)


def read_delimited(data: bytes, known_headers: Callable[[Iterable[str]], int]) -> Grid:
    """The separator is the one that lays bare the most headers: `csv.Sniffer` is fooled by titles."""
    text = _decoded(data)
    if fenced := _FENCED.fullmatch(text.strip()):
        text = fenced[1]
    if declared := _DECLARED.match(text):
        separator, text = declared[1], text[declared.end() :]
    else:
        lines = list(islice((one for one in text.splitlines() if re.search(r"\w", one)), SAMPLED_LINES))
        separator = max(
            SEPARATORS,
            key=lambda sign: max((known_headers(one.split(sign)[:MOST_COLUMNS]) for one in lines), default=0),
        )
    try:
        return _grid(text, separator)
    except BadSpreadsheet:
        # The strict reader, which finds a quote left open, also refuses padding after a closing one.
        return _grid(re.sub(rf'"[ \xa0]+(?=[{re.escape(separator)}\r\n]|\Z)', '"', text), separator)


def not_a_spreadsheet() -> BadSpreadsheet:
    return unreadable(_("This is neither a CSV nor an XLSX file. Save it as one of those, with no password."))


def _decoded(data: bytes) -> str:
    for encoding in (json.detect_encoding(data), "cp1252"):
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding).rstrip("\x1a")
            if "\0" not in text and not text.startswith(("%PDF", "<?xml", "{\\rtf", "ï»¿")):
                return text
    raise not_a_spreadsheet()


def _grid(text: str, separator: str) -> Grid:
    lines = StringIO(text, newline="").readlines()
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    grid, row, lines_read = Grid(), 0, 0
    try:
        for row, cells in enumerate(reader, 1):
            lines_read = reader.line_num
            for column, cell in enumerate(cells, 1):
                if cell:
                    grid.put(row, column, from_text(cell))
    except csv.Error:
        place = Place("", row + 1, _broken_column("".join(lines[lines_read:]), separator))
        message = _("A quotation mark is left open or out of place, or the cell is far too long.")
        raise unreadable(message, place) from None
    return grid


def _broken_column(record: str, separator: str) -> int:
    sign = re.escape(separator)
    whole_cell = re.compile(rf' *+(?:"(?:[^"]|"")*+"|(?!")[^{sign}\r\n]*){sign}')
    column, position = 1, 0
    while column <= MOST_COLUMNS and (cell := whole_cell.match(record, position)):
        column, position = column + 1, cell.end()
    return column
