import csv
import random
import re
from functools import partial
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from defusedxml.ElementTree import fromstring, tostring

from campaign.actions.importing import import_characters
from campaign.models import Character
from campaign.spreadsheets.faults import BadSpreadsheet
from campaign.spreadsheets.listing import sheets_for
from campaign.spreadsheets.plans import plan_for
from campaign.spreadsheets.previews import cards
from campaign.spreadsheets.reading import read
from campaign.spreadsheets.writing import FORMATS, as_csv, as_xlsx
from combat.actions.staging import station
from rulesets.core.state import Place
from tests.fuzzing.campaigns import open_pages, undone, unless_refused
from tests.fuzzing.running import SYSTEMS, fuzz
from tests.fuzzing.spoiling import spoil_bytes, spoil_text
from tests.support.archives import parts_of

pytestmark = pytest.mark.slow
XML_WORDS = ["b", "e", "d", "s", "str", "n", "inlineStr", "XFD1048576", "A0", "A1:XFD9", "_x0000_", "_xD800_"]


def spoiled_csv(seed, chance):
    rows = list(csv.reader(StringIO(seed.decode("utf-8-sig"))))
    for _ in range(chance.randint(1, 2)):
        row = chance.choice(rows)
        at = chance.randrange(len(row))
        row[at] = spoil_text(row[at], chance, chance.choice(rows))
    csv.writer(file := StringIO(), delimiter=chance.choice(",;\t")).writerows(rows)
    content = file.getvalue().encode(chance.choice(["utf-8", "utf-8", "utf-16", "cp1252"]), "replace")
    return spoil_bytes(content, chance) if chance.random() < 0.15 else content


def spoiled_xml(content, chance):
    elements = list((root := fromstring(content)).iter())
    one, way = chance.choice(elements), chance.random()
    if way < 0.1:
        one.clear()
    elif way < 0.2 and len(one):
        one.insert(0, chance.choice(one))
    elif one.attrib:
        name = chance.choice([*one.attrib, "t", "s"])
        one.set(name, spoil_text(one.get(name, ""), chance, XML_WORDS))
    else:
        one.text = spoil_text(one.text or "", chance, XML_WORDS)
    return tostring(root)


def spoiled_xlsx(seed, chance):
    parts, file = parts_of(seed), BytesIO()
    name = chance.choice([*parts, *(one for one in parts if re.search("sheet[0-9]|Strings", one))] * 2)
    parts[name] = (spoil_bytes if chance.random() < 0.1 else spoiled_xml)(parts[name], chance)
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return spoil_bytes(file.getvalue(), chance) if chance.random() < 0.1 else file.getvalue()


def characters_work(table, content):
    gm, rules, chance = table.gm, table.campaign.ruleset, random.Random(content)
    with undone():
        before = list(Character.objects.values_list("pk", flat=True))
        try:
            batch = read(rules, content)
            list(cards(rules, plan_for(gm, batch)))
            import_characters(gm, batch)
        except BadSpreadsheet as refusal:
            assert all(fault.message for fault in refusal.faults)  # noqa: PT017
            assert Character.objects.count() == len(before)
            return False
        new = list(Character.objects.exclude(pk__in=before))
        browser = open_pages(gm.user, chance, 1, campaign_id=[table.campaign.pk])
        for one in new:
            assert browser.get(one.get_absolute_url()).status_code == 200
            unless_refused(station, gm, table.encounter, table.round, Place(key=one.key, side="newcomers"))
        table.resolve()
        sheets = sheets_for(gm)
        again = read(rules, chance.choice(list(FORMATS.values()))[0](rules, sheets))
        assert (again.faults.found, len(again.characters)) == ([], len(sheets))
        return True


@pytest.mark.parametrize("table", SYSTEMS, indirect=True)
@pytest.mark.parametrize(("write", "spoil"), [(as_csv, spoiled_csv), (as_xlsx, spoiled_xlsx)])
def test_a_spreadsheet_is_refused_whole_or_its_characters_fight_and_export_again(table, write, spoil):
    hero = next(one for one in sheets_for(table.gm) if one["name"] == table.hero.name)
    rope = {"name": "Rope", "quantity": 2, "weight_kg": 1.5}
    seed = write(table.campaign.ruleset, [hero | {"name": "Íñigo", "notes": "Owes 3", "items": [rope]}])
    name = f"{write.__name__.removeprefix('as_')}-{table.campaign.system}"
    fuzz(name, partial(spoil, seed), partial(characters_work, table), inputs=4)
