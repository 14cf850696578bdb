import re

import pytest
from playwright.sync_api import expect

from campaign.actions.gear import add_item, stow
from campaign.catalog import catalog
from campaign.models import ArmorPiece, Weapon
from tests.browser.people import SCREENSHOTS, SHOOTING

SHOWN = {"nsd20": "Herida grave", "edad_de_piedra": "3 / ", "valle": "Herida 2"}
WOUNDED = {
    "nsd20": {
        "res": 5,
        "health": "badly_wounded",
        "injuries": [{"text": "Dos costillas rotas"}],
    },
    "edad_de_piedra": {"res": 3, "lost_strength": 1},
    "valle": {"wounds": 2, "stamina_lost": 3},
}
NOTES = "Debe veinte monedas al barquero, y no piensa pagárselas hasta que le devuelva la mula. " * 4


@pytest.mark.parametrize("table", WOUNDED, indirect=True)
def test_a_wounded_and_laden_characters_sheet_prints_on_one_page(table, visit):
    hero, system = table.hero, table.campaign.system
    for model, count in ((Weapon, 3), (ArmorPiece, 2)):
        for gear in list(catalog(table.campaign.ruleset, model).values())[:count]:
            stow(hero, model, gear)
    for number in range(12):
        add_item(table.player, hero, {"name": f"Cuerda de cáñamo {number}"})
    table.set_sheet(hero, {"notes": NOTES})
    table.set_condition(hero, **WOUNDED[system])
    (alba,) = visit(table.player, color_scheme="dark")
    page = alba.page
    page.goto(hero.get_absolute_url())

    page.evaluate("window.print = () => (document.title = 'printed'); null")
    alba.press("Imprimir la ficha")
    expect(page).to_have_title("printed")

    for paper in ("A4", "Letter"):
        pdf = page.pdf(format=paper, path=SCREENSHOTS / f"sheet-{system}-{paper}.pdf" if SHOOTING else None)
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 1, paper
    page.emulate_media(media="print")
    for text in ("Cuerda de cáñamo 11", NOTES.strip(), SHOWN[system]):
        expect(page.locator("#sheet").get_by_text(text).first).to_be_visible()
    expect(page.locator("button:visible, nav:visible")).to_have_count(0)
    expect(page.locator("body")).to_have_css("color", "rgb(0, 0, 0)")
