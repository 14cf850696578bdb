"""Small files that stand for a great deal of work, and odd ones that must lose nothing."""

import re
import tracemalloc
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from campaign.folding import fold
from campaign.spreadsheets.cells import from_text
from campaign.spreadsheets.listing import sheets_for
from campaign.spreadsheets.writing import as_xlsx
from tests.campaign.spreadsheets.test_reading import batch_of, english, faults, workbook  # noqa: F401
from tests.support.archives import parts_of

SHEET, STYLES = "xl/worksheets/sheet2.xml", "xl/styles.xml"


@pytest.fixture
def parts():
    return parts_of(workbook(Party=[["name", "level"], ["Ana", 2]]))


def zipped(parts, method=ZIP_DEFLATED, understated=None):
    with ZipFile(file := BytesIO(), "w", method) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
        if understated:
            archive.getinfo(understated).file_size = 100
    return file.getvalue()


def with_rows(parts, rows):
    return parts | {SHEET: parts[SHEET].replace(b"</sheetData>", rows + b"</sheetData>")}


def levels(parts):
    return {one.name: one.profile["level"] for one in batch_of(zipped(parts)).characters.values()}


def test_a_part_is_never_inflated_past_its_declared_size(parts):
    data = zipped(parts | {STYLES: bytes(20_000_000)}, understated=STYLES)
    faults("name\n")  # loads the catalogs
    tracemalloc.start()
    try:
        assert "neither a CSV nor an XLSX" in faults(data)[0]
        assert tracemalloc.get_traced_memory()[1] < 10_000_000
    finally:
        tracemalloc.stop()
    assert "neither a CSV nor an XLSX" in faults(zipped(parts, ZIP_BZIP2))[0]


def test_one_part_cannot_be_read_as_many_sheets(parts):
    parts = with_rows(parts, b" " * 100_000)
    sheet = re.findall(rb"<sheet [^>]*>", parts["xl/workbook.xml"])[-1]
    parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(sheet, sheet * 15)
    assert "too large" in faults(zipped(parts))[0]


def test_a_text_counts_toward_the_size_in_every_cell_that_repeats_it():
    rows = [["name", "notes"], ["Ana", "a" * 30_000], *([f"N{n}"] for n in range(400))]
    assert "too large" in faults(workbook(merged=["B2:B402"], Party=rows))[0]


def test_a_formula_is_never_parsed_and_its_saved_result_counts(parts):
    row = b'<row r="3"><c t="str"><v>Bo</v></c><c r="B3"><f t="shared" si="0">"open</f><v>3</v></c></row>'
    assert levels(with_rows(parts, row)) == {"Ana": 2, "Bo": 3}


def test_styles_are_read_only_for_their_dates(parts):
    formats = b'<numFmts><numFmt numFmtId="200" formatCode="%s"/></numFmts>' % (b"[" * 500_000)
    styles = b'<styleSheet>%s<cellXfs><xf numFmtId="200" fontId="x"/></cellXfs></styleSheet>' % formats
    assert levels(parts | {STYLES: styles}) == {"Ana": 2}
    assert "a date" in faults(zipped(parts | {STYLES: styles.replace(b"[" * 500_000, b"d/m")}))[0]


def test_rows_and_cells_out_of_order_are_not_lost(parts):
    row = b'<row r="%d"><c r="B%d"><v>3</v></c><c r="A%d" t="str"><v>N%d</v></c></row>'
    assert levels(with_rows(parts, row % ((4,) * 4) + row % ((3,) * 4))) == {"Ana": 2, "N3": 3, "N4": 3}


def test_a_long_run_of_accents_is_kept_and_the_words_around_it_are_composed():
    text = "n\u0303u " * 200 + "x" + "\u0301" * 100_000 + "\u0316" * 100_000
    assert sorted(from_text(text)) == sorted(text.replace("n\u0303", "ñ"))
    assert fold(text) == "nu " * 200 + "x"


def test_characters_that_xml_forbids_come_back_from_an_export(table):
    hero = sheets_for(table.gm)[0] | {"notes": "a\uffff\ufffe\x01b"}
    (read,) = batch_of(as_xlsx(table.campaign.ruleset, [hero])).characters.values()
    assert read.profile["notes"] == hero["notes"]


def test_a_full_width_number_may_have_a_full_width_decimal_sign():
    assert batch_of("name,speed\nAna,７．５\n").characters["ana"].sheet.speed == 7.5
