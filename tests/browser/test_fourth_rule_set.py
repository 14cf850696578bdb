from pathlib import Path

import pytest


@pytest.fixture
def site(unstarted_site):
    """A site that has the package in `tests/plugin` installed."""
    unstarted_site.env["PYTHONPATH"] = str(Path(__file__).parents[1] / "plugin")
    unstarted_site.start()
    return unstarted_site


def test_an_outside_package_plays_a_round_through_the_real_pages(person):
    gm, ana = person("marta"), person("ana")
    gm.page.goto("/")
    gm.sign_up()
    gm.follow("Nueva campaña")
    gm.fill({"Nombre": "El recreo"})
    gm.tick("Snowballs")
    gm.shoot("new-campaign-phone")
    gm.press("Crear la campaña")
    campaign = gm.page.url
    gm.press("Invita a tus jugadores")

    ana.page.goto(gm.page.locator("code.secret").inner_text())
    ana.sign_up()
    ana.press("Sentarme a la mesa")
    ana.fill({"Nombre": "Lucía", "Aim": 9, "Ducking": 50})
    ana.press("Crear")
    gm.page.goto(campaign)
    gm.follow("Nuevo PNJ")
    gm.fill({"Nombre": "Muñeco", "Ducking": 7})
    gm.press("Crear")
    gm.page.goto(campaign)
    gm.follow("Empezar un combate")
    gm.fill({"Nombre del combate": "Guerra de bolas"})
    gm.press("Tirar iniciativa")

    ana.page.goto(gm.page.url)
    ana.press("Declarar")
    ana.sees("Lucía pelts Muñeco.")
    ana.sees("contra ?: hit")
    gm.sees("contra 7 ducking: hit")
    gm.sees("2 / 3 warmth")
    gm.follow("Terminar el combate")
    gm.press("Terminar el combate")
    for name in ("Reloj", "Enfermería", "Crónica", "Reglas"):
        gm.page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()
        assert gm.page.title().endswith("Asalto")
