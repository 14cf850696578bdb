"""The party splits, and each half reads only its own scene."""

from playwright.sync_api import expect


def test_a_scene_is_played_from_its_first_post_until_it_is_opened(table, visit):
    table.rig()
    hero, archer, patient = table.hero.name, table.archer.name, table.patient.name
    gm, player, second = visit(table.gm, table.player, table.second)

    gm.follow("Nueva escena")
    gm.fill({"Título": "La cripta"})
    for name in (archer, patient):
        gm.page.get_by_label(name).uncheck()
    gm.shoot("new-scene")
    gm.press("Empezar la escena")
    player.follow("La cripta")

    gm.page.get_by_label("Escribir como").select_option(label="Otra persona…")
    gm.fill({"Su nombre": "El sepulturero", "Tu mensaje": "—Nadie baja ahí **de noche**."})
    gm.unfold("Esperar respuesta")
    gm.tick(hero)
    gm.press("Publicar")
    player.sees("Nadie baja ahí de noche")
    player.sees("Se espera tu respuesta")

    player.fill({"Tu mensaje": "Le miro las manos. ¿Tiembla?"})
    gm.fill({"Tu mensaje": "Miente."})
    gm.unfold("Susurrar")
    gm.tick(hero)
    gm.press("Publicar")
    player.sees(f"Susurrado a {hero}")
    player.shoot("scene-player")
    player.press("Publicar")
    gm.sees("Le miro las manos", within="#tales")
    gm.shoot("scene-gm")

    second.page.reload()
    expect(second.page.locator("main")).not_to_contain_text("cripta")
    gm.follow("Reparto y lectores")
    gm.tick("Que la lea toda la mesa")
    gm.press("Guardar")
    second.follow("La cripta")
    second.sees("Le miro las manos")
    expect(second.page.locator("main")).not_to_contain_text("Miente")
