import pytest
from playwright.sync_api import expect

from accounts.models import User
from tests.browser.people import PHONE


@pytest.mark.before_release
def test_an_operator_edits_a_character_under_the_sites_policy(table, visit):
    User.objects.filter(pk=table.spectator.user_id).update(is_staff=True, is_superuser=True)
    operator, player = visit(table.spectator, table.player, desktop=[table.spectator])
    page = operator.page
    page.goto("/admin/campaign/character/")
    assert page.evaluate("getComputedStyle(document.querySelector('#header')).display") == "flex"
    operator.shoot("admin-list")
    operator.follow(table.hero.name)
    operator.fill({"Nombre": "Nuño el Viejo"})
    operator.press("Guardar")
    operator.sees("Se ha guardado")
    operator.shoot("admin-character")
    player.sees("La administración del sitio editó la ficha de Nuño el Viejo")

    page.goto("/admin/campaign/weapon/add/")
    with page.expect_popup() as opened:
        page.locator(".related-lookup").click()
    opened.value.get_by_role("link", name="Nuño el Viejo").click()
    expect(page.locator("#id_character")).to_have_value(str(table.hero.pk))
    operator.press("Continuar")
    operator.sees("Nuño el Viejo", within="h1:visible >> nth=-1")

    page.goto(f"/admin/accounts/user/{table.player.user_id}/change/")
    page.set_viewport_size(PHONE)
    page.goto(f"/admin/combat/encounter/{table.encounter.pk}/change/")
    operator.shoot("admin-fight")
