import csv
import json
from decimal import Decimal
from io import BytesIO, StringIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import translation
from openpyxl import load_workbook

from asalto.cli import main
from campaign.actions.campaigns import create_campaign
from campaign.actions.characters import create_character, set_retired
from campaign.actions.gear import add_item
from campaign.actions.importing import import_characters
from campaign.catalog import catalog
from campaign.models import ArmorPiece, Weapon
from campaign.spreadsheets.listing import sheets_for
from campaign.spreadsheets.reading import read
from campaign.spreadsheets.writing import FORMATS
from rulesets.registry import installed
from tests.plugin.snowballs import Snowballs

AWKWARD = ["=1+1", "+a|b", "-x", "@SUM(A1)", "'=kept", '"Red"; (a: b), c x2', "#N/A", "007"]
SKILLS = {"ride": 3, "melee": -2, "=Lore; old (2)": 1, "Law 2": 0}
SHEETS = {
    "nsd20": {
        "attack": -2,
        "speed": 7.125,
        "skills": SKILLS,
        "feats": [
            {"name": "Bash", "text": 'One; "two"\n(3): x', "value": -1, "on": "on_damage"},
            {"name": "-"},
        ],
    },
    "edad_de_piedra": {"body": "beast", "unarmed_damage": "1d4+1", "skills": SKILLS},
    "valle": {"attack": "4d6>=5", "defense": "3", "size": -1, "skills": SKILLS},
    "snowballs": {"aim": 3},
}
FILES = {
    "nsd20": [("csv", "es"), ("xlsx", "en")],
    "edad_de_piedra": [("csv", "en"), ("xlsx", "es")],
    "valle": [("csv", "es"), ("xlsx", "es")],
    "snowballs": [("csv", "en"), ("xlsx", "en")],
}
OWN_WEAPONS = {"nsd20": {"damage": "2d4-1", "trained": False}, "edad_de_piedra": {"damage": "1d2"}}


def rich_campaign(user, system):
    gm = create_campaign(user, name="Rich", system=system)
    rules = gm.campaign.ruleset
    weapons, armor = (list(catalog(rules, model).values())[-5:] for model in (Weapon, ArmorPiece))
    # Under a catalog's name, with none of the catalog's numbers.
    names = [*AWKWARD, *(one.name.lower() for one in weapons)]
    weapons += [
        rules.weapon_type(name=name, weight_kg=1.125, **OWN_WEAPONS.get(system, {})) for name in names
    ]
    profile = {"name": "Íñigo", "money": Decimal("-1234.5"), "notes": "\tOne\n\x0btwo", "exposure": "hidden"}
    sheet = rules.sheet_type(**SHEETS[system])
    one = create_character(gm, npc=True, profile=profile, sheet=sheet, weapons=weapons, armor=armor)
    add_item(gm, one, {"name": "3 x rope", "quantity": 2, "weight_kg": Decimal("1.125")})
    set_retired(gm, one, True)
    for text in AWKWARD:
        create_character(gm, profile={"name": text, "notes": text}, sheet=rules.sheet_type())
    return gm


@pytest.mark.parametrize("system", SHEETS)
def test_an_export_imports_as_the_same_characters(system, db, django_user_model, monkeypatch):
    rulesets = {**installed(), "snowballs": Snowballs()}
    for module in ("campaign.models.campaigns", "campaign.actions.campaigns"):
        monkeypatch.setattr(f"{module}.installed", lambda: rulesets)
    user, rules = django_user_model.objects.create_user("gm"), rulesets[system]
    sheets = sheets_for(rich_campaign(user, system))
    for extension, language in FILES[system]:
        with translation.override(language):
            data = FORMATS[extension][0](rules, sheets)
        copy = create_campaign(user, name="Copy", system=system)
        import_characters(copy, read(rules, data))
        assert sheets_for(copy) == sheets, (extension, language)


def download(table, who, **button):
    return table.browser(who).post(reverse("export_characters", args=[table.campaign.pk]), button).content


def test_no_exported_cell_is_a_formula_and_negative_numbers_stay_numbers(table):
    table.set_sheet(table.hero, {"name": "=1+1", "notes": "@SUM(A1)"}, attack=-2)
    header, row, *_ = csv.reader(StringIO(download(table, table.gm, format="csv").decode("utf-8-sig")))
    assert (row[0], row[header.index("Attack")], row[-1]) == ("'=1+1", "-2", "'@SUM(A1)")
    book = load_workbook(BytesIO(download(table, table.gm, format="xlsx")))
    assert [one.value for one in book.worksheets[0][2]][:8:7] == ["=1+1", -2]
    assert not [cell for sheet in book for row in sheet for cell in row if cell.data_type == "f"]


def test_a_player_exports_only_what_they_may_see(table):
    table.set_sheet(table.hero, {"notes": "My own note"})
    table.set_sheet(table.archer, {"notes": "Her secret"})
    text = download(table, table.player, format="csv").decode()
    assert table.archer.name in text
    assert "My own note" in text
    assert not [one for one in ("Her secret", table.foe.name, table.lurker.name) if one in text]
    assert len(download(table, table.gm, blank="csv").splitlines()) == 1


def test_namesakes_are_numbered_in_an_export_so_that_it_imports(table):
    table.twin(table.hero, table.hero.name, by=table.player)
    batch = read(table.campaign.ruleset, download(table, table.gm, format="xlsx"))
    assert not batch.faults.found
    assert f"{table.hero.name} 2" in [one.name for one in batch.characters.values()]


def send(table, who=None, **fields):
    return table.browser(who or table.gm).post(reverse("import_characters", args=[table.campaign.pk]), fields)


def test_the_preview_saves_nothing_and_confirming_twice_imports_once(table):
    text = f"Nombre;FUE;Armas;PNJ\nOgro;18;Cuchillo x2;\nEva;9;;no\n{table.hero.name.upper()};3;;"
    strength = table.hero.sheet["strength"]
    preview = send(table, file=SimpleUploadedFile("a.csv", text.encode("cp1252")), npc="on")
    assert "is already here, and stays unchanged" in preview.text
    assert not table.campaign.characters.filter(name="Ogro")
    for _ in range(2):
        assert send(table, previewed=preview.context["contents"], npc="on").status_code == 302
    ogre, eva = (table.campaign.characters.get(name__startswith=name) for name in ("Ogro", "Eva"))
    assert (ogre.npc, ogre.sheet["strength"], ogre.weapons.count(), eva.npc) == (True, 18, 2, False)
    assert table.fresh(table.hero).sheet["strength"] == strength


def test_gear_goes_once_to_a_character_who_is_already_here(table):
    preview = send(table, pasted=f"Owner\tItem\tQuantity\n{table.hero.name}\tChalk\t3")
    for _ in range(2):
        send(table, previewed=preview.context["contents"])
    assert table.hero.items.get(name="Chalk").quantity == 3


def test_one_fault_imports_nothing_and_keeps_what_was_pasted(table):
    answer = send(table, pasted=f"owner,item\n{table.hero.name},Chalk\n<b>Nobody,Rope")
    assert answer.status_code == 400
    assert "Row 3, column A (owner)" in answer.text
    assert "&lt;b&gt;Nobody,Rope</textarea>" in answer.text
    assert not table.hero.items.filter(name="Chalk")


def test_gear_beyond_what_one_carries_or_one_file_adds_names_its_row(table):
    faults = send(table, pasted="owner,weapon,quantity" + f"\n{table.hero.name},Halberd,160" * 2).context[
        "faults"
    ]
    assert [one.place.row for one in faults] == [3, 3]


def test_only_the_gm_imports_and_a_form_without_a_file_is_refused(table):
    assert send(table, table.player, pasted="name\nAna").status_code == 403
    assert send(table).status_code == send(table, previewed="ñ").status_code == 400


def test_the_commands_preview_import_list_and_export(table, tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("asalto.startup.load_and_migrate", lambda: None)  # the test's database is ready
    monkeypatch.setattr("signal.signal", lambda *_: None)
    file, campaign = tmp_path / "party.csv", str(table.campaign.pk)

    def run(command, *args, status=0):
        assert main([command, campaign, *map(str, args)]) == status
        return capsys.readouterr()

    file.write_text("name,RES\nAaa,31\nBea,lots\n")
    refused = run("import-characters", file, "--json", status=2)
    assert "Row 3, column B (RES)" in refused.err
    assert json.loads(refused.out)["errors"][0]["row"] == 3
    file.write_text("name,RES\nAaa,31\n")
    assert "New character: Aaa" in run("import-characters", file, "--dry-run").out
    assert json.loads(run("import-characters", file, "--json").out)["created"] == ["Aaa"]
    listed = run("characters", "--json").out
    assert json.loads(listed)[0].items() >= {"name": "Aaa", "max_res": 31, "strength": 10}.items()
    assert '"key"' not in listed
    run("export-characters", tmp_path / "all.xlsx", "--language", "es")
    assert "nothing to add" in run("import-characters", tmp_path / "all.xlsx").out
    assert "Cannot read" in run("import-characters", tmp_path / "none.csv", status=2).err


def test_each_new_character_costs_only_the_queries_of_its_entry(table):
    def queries(*names):
        text = "name;weapons;armor;items\n" + "".join(f"{one};Knife, Club;Mail;Torch x3\n" for one in names)
        batch = read(table.campaign.ruleset, text.encode())
        with CaptureQueriesContext(connection) as asked:
            import_characters(table.gm, batch)
        return len(asked)

    assert queries("B", "C", "D", "E") - queries("A") == 3 * 2
    assert [str(one) for one in table.campaign.characters.get(name="E").weapons.all()] == ["Knife", "Club"]
