"""The files that we write. No cell in them is a formula."""

import re
from collections.abc import Sequence
from io import BytesIO, StringIO

from defusedcsv import csv
from django.utils.formats import get_format
from django.utils.translation import gettext as _
from openpyxl import Workbook
from openpyxl.cell.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font

from accounts.refusals import Invalid
from campaign.spreadsheets.cells import guarded
from campaign.spreadsheets.tables import Listed, in_writing, one_table, several_tables
from rulesets.core.ruleset import AnyRuleSet

LONGEST_CELL = 32_767  # Excel's limit
WIDEST_COLUMN = 40
_NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def as_csv(ruleset: AnyRuleSet, characters: Sequence[Listed]) -> bytes:
    """With the separator that a spreadsheet in the reader's language expects."""
    file = StringIO()
    writer = csv.writer(file, delimiter=";" if get_format("DECIMAL_SEPARATOR") == "," else ",")
    for row in one_table(ruleset, characters):
        # defusedcsv alone misses a leading tab, and its escape cannot be told from a typed apostrophe.
        writer.writerow([guarded(one) if isinstance(one, str) else in_writing(one) for one in row])
    return file.getvalue().encode("utf-8-sig")


def as_xlsx(ruleset: AnyRuleSet, characters: Sequence[Listed]) -> bytes:
    book, file = Workbook(), BytesIO()
    book.remove(book.worksheets[0])
    for title, table in several_tables(ruleset, characters).items():
        sheet = book.create_sheet(title)
        for row in table:
            sheet.append(
                [_as_text(WriteOnlyCell(sheet), one) if one and isinstance(one, str) else one for one in row]
            )
        for header, column in zip(sheet[1], zip(*table, strict=True), strict=True):
            header.font = Font(bold=True)
            widest = max(len(str(one)) for one in column)
            sheet.column_dimensions[header.column_letter].width = min(widest + 3, WIDEST_COLUMN)
        sheet.freeze_panes = "B2"
    book.save(file)
    return file.getvalue()


def _as_text(cell: Cell, text: str) -> Cell:
    # A cell's type keeps it from running, so only what the reader would misread needs the apostrophe.
    safe = guarded(text) if text.startswith(("'", "#", "\t", "\r")) else text
    safe = _NOT_IN_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", safe)
    if len(safe) > LONGEST_CELL:
        raise Invalid("cell_too_long", _("A note or a list is too long for XLSX. Download a CSV instead."))
    cell.value = safe
    cell.data_type = "s"
    if guarded(safe) != safe:
        cell.quotePrefix = True  # so that it stays text when someone edits it
    return cell


FORMATS = {
    "xlsx": (as_xlsx, "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"),
    "csv": (as_csv, "text/csv; charset=utf-8"),
}
