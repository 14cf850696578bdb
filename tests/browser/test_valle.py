import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.parametrize("table", ["valle"], indirect=True)


def test_the_final_modifier_shows_before_the_order_and_the_gm_enters_an_outcome(table, visit):
    for one in (table.hero, table.foe):
        table.set_sheet(one, max_wounds=50)
    gm, alba = visit(table.gm, table.player)
    alba.page.get_by_role("link", name="Reglas", exact=True).click()
    alba.sees("nuestr")
    alba.page.go_back()
    for one in (gm, alba):
        one.follow("At the mill door")

    # The text's own example: a deft sword pierces at −1, and a shield trips for nothing.
    attack = alba.page.locator(".order > fieldset")
    if not attack.get_by_label("Atravesar armadura").first.is_visible():
        attack.locator("summary:visible", has_text="Maniobra").click()
    attack.locator("[name$='attack.maneuver'][value=disarm]").check()
    attack.locator("[name$='attack.item'][value=shield]").check()
    expect(attack.locator("[name$='attack.effect']").first).to_be_hidden()
    alba.shoot("valle-disarm-phone")
    attack.locator("[name$='attack.maneuver'][value=outpace]").check()
    expect(attack.locator("[name$='attack.points']:visible")).to_have_count(2)
    attack.get_by_label("Atravesar armadura").first.check()
    expect(attack.locator("[data-gate]:visible")).to_have_count(0)
    appraisal = alba.page.locator(".appraisal")
    expect(appraisal).to_contain_text("= −1")
    alba.shoot("valle-order-phone")
    alba.press("Declarar")
    gm.press("Resolver el asalto")
    alba.sees("Lo que pasó en el asalto 1")
    expect(alba.page.locator("a[href*=appeals]")).to_have_count(0)

    roll = (
        gm.page.locator(".turn", has=gm.page.get_by_role("heading", name="Brianda"))
        .locator("details.line")
        .first
    )
    roll.locator("summary").click()
    gm.shoot("valle-gm-phone")
    roll.get_by_role("link", name="Fijar el resultado").click()
    gm.page.locator("[name=value]").fill("77")
    gm.press("Concederlo")
    alba.sees("77", "#log")
    alba.follow("Brianda")
    alba.shoot("valle-sheet-phone")
