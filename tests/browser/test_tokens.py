from playwright.sync_api import expect


def test_a_token_is_made_used_and_revoked_on_a_phone(table, visit):
    campaign = table.campaign.name
    (ana,) = visit(table.player)
    ana.page.goto("/account/")
    ana.fill({"Nombre": "Hoja_de_cálculo_" * 3})
    ana.tick("Solo leer")
    ana.page.get_by_label("Campaña", exact=True).select_option(label=campaign)
    ana.press("Crear un token")
    bearer = {"Authorization": f"Bearer {ana.page.locator('code.secret').inner_text()}"}
    ana.sees(f"Solo leer · {campaign}", within="#tokens li >> nth=0")
    ana.shoot("tokens-phone")

    assert ana.page.request.get("/api/v1/me/", headers=bearer).json()["token"]["read_only"]
    ana.page.goto("/account/")
    expect(ana.page.locator("#tokens li").first).to_contain_text("Último uso hace")
    ana.press("Revocar")
    ana.sees("Se ha revocado el token", within="body")
    assert ana.page.request.get("/api/v1/me/", headers=bearer).status == 401
