from playwright.sync_api import expect

from campaign.models import Character, Exposure


def fits(person):
    return person.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_odds_follow_the_choices_and_any_dice_can_be_plotted(table, visit):
    Character.objects.filter(pk=table.thug.pk).update(exposure=Exposure.OPEN)
    (alba,) = visit(table.player)
    alba.page.set_default_timeout(15_000)
    alba.page.set_viewport_size({"width": 360, "height": 740})
    alba.page.goto(table.encounter.get_absolute_url())
    first = alba.page.locator(".odds").first
    expect(first).to_contain_text("Defensa, con esquiva")
    alba.page.get_by_text("Más probabilidades").click()
    alba.page.get_by_label("Comparar las opciones").check()
    expect(alba.page.locator(".odds [aria-current]").first).to_be_visible()
    assert fits(alba)
    alba.shoot("odds-secret-phone")
    alba.page.locator(f".order > fieldset input[value='{table.thug.key}']:visible").first.check()
    expect(first).to_contain_text("Herida grave")
    expect(alba.page.get_by_label("Comparar las opciones")).to_be_checked()
    alba.shoot("odds-open-phone")

    alba.page.get_by_role("link", name="Probabilidades de los dados").click()
    alba.page.get_by_label("Dados", exact=True).fill("2d6+3")
    alba.press("Calcular las probabilidades")
    alba.page.get_by_label("Comparar con").fill("1o3d10+4")
    alba.press("Calcular las probabilidades")
    expect(alba.page.locator(".plot path")).to_have_count(4)
    assert fits(alba)
    alba.shoot("odds-page-phone")
