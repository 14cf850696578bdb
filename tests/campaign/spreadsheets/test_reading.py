from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from django.utils import translation
from openpyxl import Workbook

from campaign.spreadsheets.faults import MOST_FAULTS, BadSpreadsheet
from campaign.spreadsheets.reading import read
from rulesets.registry import installed

CLEAN = "name,strength,attack,speed,max_res,rideable\nÍñigo,14,2,7.5,30,no\nMula,16,-1,12,25,yes\n"
SPANISH = "Nombre;FUE;Ataque;MOV;RES;rideable\r\nÍñigo;14;2;7,5;30;falso\r\nMula;16;-1;12;25;Sí\r\n"


@pytest.fixture(autouse=True)
def english():
    with translation.override("en"):
        yield


def batch_of(data, system="nsd20"):
    batch = read(installed()[system], data.encode() if isinstance(data, str) else data)
    batch.faults.refuse_if_any()
    return batch


def sheets(data):
    return [(one.profile, one.sheet) for one in batch_of(data).characters.values()]


def faults(data, system="nsd20"):
    with pytest.raises(BadSpreadsheet) as refusal:
        batch_of(data, system)
    return [str(one) for one in refusal.value.faults]


def workbook(merged=(), **tables):
    book, file = Workbook(), BytesIO()  # its first sheet stays empty
    for title, rows in tables.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cells in merged:
        sheet.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def repacked(data, old, new):
    file = BytesIO()
    with ZipFile(BytesIO(data)) as source, ZipFile(file, "w", ZIP_DEFLATED) as target:
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def test_a_clean_file_gives_its_numbers():
    (profile, sheet), (_, mule) = sheets(CLEAN)
    assert (profile["name"], sheet.strength, sheet.speed, sheet.max_res) == ("Íñigo", 14, 7.5, 30)
    assert (mule.attack, mule.rideable) == (-1, True)


SAME = {
    "spanish": SPANISH,
    "windows": SPANISH.encode("cp1252"),
    "bom": SPANISH.encode("utf-8-sig"),
    "utf-16 with tabs": SPANISH.replace(";", "\t").encode("utf-16"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "declared": f"sep=;\r\n{SPANISH}",
    "titles": f"Personajes, monturas, y más\n\nNombre:;El vado\n;;\n{SPANISH}",
    "blanks": "\n\n".join(f";{line.replace(';', ';;')};;" for line in SPANISH.splitlines()),
    "quoted": "\n".join(" , ".join(f'"{one}"' for one in line.split(";")) for line in SPANISH.splitlines()),
    "padded": SPANISH.replace(";", "\xa0; ")
    .replace("-1", "−1")
    .replace(" 2\xa0", "+2")
    .replace("14", "14,0"),
    "headers": CLEAN.replace("strength", "fuerza (FUE)").replace("max_res", " RES  MAXIMA"),
}


@pytest.mark.parametrize("form", SAME)
def test_an_untidy_file_reads_as_a_clean_one(form):
    assert sheets(SAME[form]) == sheets(CLEAN)


def test_a_workbook_with_a_title_text_numbers_and_formulas_reads_as_a_clean_file():
    header = CLEAN.splitlines()[0].split(",")
    rows = [["Party"], [], header, ["Íñigo", "14", "=1+1", 7.5, 30.0, False], ["Mula", 16, -1, 12, 25, True]]
    data = workbook(["A1:F1"], Party=rows)
    assert "row 4, column C (attack): This formula has no saved result" in faults(data)[0]
    for empty in (b"<v />", b"<v/>", b"<v></v>"):
        data = repacked(data, empty, b"<v>2</v>")
    assert sheets(data) == sheets(CLEAN)


def test_skills_read_the_same_as_columns_and_as_a_list():
    columns = sheets("Nombre;Primeros auxilios;Habilidad: Sigilo\nAna;5;-1")
    assert columns == sheets("name;skills\nAna;first aid: 5, Sigilo (−1)")
    assert columns[0][1].skills == {"first_aid": 5, "Sigilo": -1}


def test_a_table_of_gear_tells_its_kinds_apart_and_spreads_a_merged_owner():
    rows = [
        ["Dueño", "Nombre", "Tipo", "Daño", "Reducción", "Cantidad", "Peso"],
        ["Ana", "espada LARGA"],
        [None, "Mangual", None, "2d4"],
        [None, "Mail", None, None, 5],
        [None, "Cuerda", None, None, None, 2, "1,5"],
        [None, "Cuchillo", "objeto"],
    ]
    owners, _, pieces = zip(*batch_of(workbook(["A2:A6"], Equipo=rows)).gear, strict=True)
    assert set(owners) == {"Ana"}
    assert [one.kind for one in pieces] == ["weapons", "weapons", "armor", "items", "items"]
    sword, flail, mail, rope, _ = (one.gear for one in pieces)
    assert (sword.name, sword.damage, flail.damage) == ("Espada larga", "1d8", "2d4")
    assert (mail.reduction, mail.weight_kg, rope["quantity"], rope["weight_kg"]) == (5, 14, 2, 1.5)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("name,strenght\nAna,1", "Row 1, column B (strenght): “strenght” is not a known header. Did you"),
        ("name,FUE,strength\nAna,1,2", "Row 1, column C (strength): It repeats column B."),
        ("FUE,DES\n1,2", "Row 1, column A: The header needs"),
        ("Title\n\nname,FUE\n\nAna,99", "Row 5, column B (FUE): “Strength” must be at most 60."),
        ("name,FUE\nAna,14.5", "Row 2, column B (FUE): “14.5” is not a whole number."),
        ("name,money\nAna,1.234", "Row 2, column B (money): “1.234” can be read in two ways."),
        ("name,level\nAna,-1", "Row 2, column B (level): Ensure"),
        ("name,speed\nAna,NaN", "Row 2, column B (speed): “NaN” is not a number."),
        ("name,speed\nAna,7,5", "Row 2, column C: This cell has no header"),
        ("name,notes\nAna,#¡REF!", "Row 2, column B (notes): The cell holds the error"),
        ('name,notes\nAna,"open\nEva,x', "Row 2, column B: A quotation mark"),
        ("name,FUE\n,12", "Row 2, column A (name): This row needs a name."),
        ("name\nAna\nANA", "Row 3, column A (name): “ANA” is in row 2 too."),
        ("name,FUE\nAna,9\nTOTAL,9", "Row 3, column A (name): This looks like a row of totals."),
        ("name,npc\nAna,maybe", "Row 2, column B (npc): “maybe” is neither"),
        ("name,exposure\nAna,oculto", "Row 2, column B (exposure): Only an NPC"),
        ("name,weapons\nAna,Sord", "Row 2, column B (weapons): “Sord” is not in the catalog."),
        ("name,ride\nAna,999", "Row 2, column B (ride): “ride” must be at most 100."),
        ("owner,weapon,damage\nAna,Flail,2026-01-06", "Row 2, column C (damage): The spreadsheet made"),
        ("owner,weapon,damage\nAna,Flail,1d", "Row 2, column C (damage): "),
        ("owner,weapon,reduction\nAna,Knife,2", "Row 2, column C (reduction): This column is not for"),
    ],
)
def test_a_fault_names_its_row_and_column(text, fault):
    (found,) = faults(text)
    assert found.startswith(fault)


def test_a_workbook_names_the_sheet_of_a_date_and_of_an_error():
    found = faults(workbook(Foes=[["name", "attack", "defense"], ["Ana", date(2026, 1, 6), "#N/A"]]), "valle")
    assert found[0].startswith("Sheet “Foes”, row 2, column B (attack): The spreadsheet made this a date")
    assert found[1].startswith("Sheet “Foes”, row 2, column C (defense): The cell holds the error")


def test_what_stands_above_the_header_is_never_dropped_in_silence():
    assert faults("name,FUE\nAna,9\n\nowner,name,damage\nAna,Flail,1d6")[0].startswith("Row 4, column C")
    assert "the rows above it are not read" in batch_of("Ana,9\nname,FUE\nEva,8").remarks[0]


def test_faults_are_listed_up_to_a_limit():
    found = faults("name,FUE\n" + "".join(f"N{n},x\n" for n in range(200)))
    assert len(found) == MOST_FAULTS + 1


def test_other_formats_and_oversized_files_are_refused():
    small = workbook(Party=[["name"], ["Ana"]])
    for data in (
        b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0",
        small[:300],
        repacked(small, b"workbook", b"ods"),
    ):
        assert "neither a CSV nor an XLSX" in faults(data)[0]
    assert "too large" in faults(repacked(small, b"Ana", b"a" * 11_000_000))[0]
    assert "up to 1 MB" in faults(b"a" * 1_000_001)[0]
    assert "at most 300 characters" in faults("name\n" + "".join(f"N{n}\n" for n in range(301)))[0]
    assert "nothing to import" in faults("name\n")[0]
