from combat.models import Round


def test_the_gm_reviews_a_round_corrects_a_line_and_replays_from_the_start(table, visit):
    table.rig()
    for prose in ("A blow from above.", "And another."):
        table.attack(table.player, table.hero, table.foe, prose=prose)
        table.resolve()
    Round.objects.filter(status="open").update(in_review=True)
    gm, alba = visit(table.gm, table.player)
    for one in (gm, alba):
        one.follow("Ambush at the ford")

    gm.follow("Revisar y publicar")
    gm.fill({"Narración": "El río baja rojo.\nLos cuervos esperan."})
    gm.shoot("review-phone")
    gm.press("Publicar")
    alba.sees("Los cuervos esperan.", "#log")

    gm.follow("Corregir una línea")
    gm.page.locator(".pick a", has_text="Malasangre").first.click()
    gm.fill({"Qué estaba mal": "Olvidé su escudo."})
    gm.page.locator("[name=condition-res]").fill("450")
    gm.shoot("correct-phone")
    gm.press("Guardar la corrección")
    alba.sees("Olvidé su escudo.", "#log")
    gm.shoot("corrected-phone")

    gm.follow("Deshacer")
    gm.follow("1")
    gm.shoot("undo-several-phone")
    gm.press("Deshacer")
    gm.follow("Ajustar a Sietedientes")
    gm.press("Sacar del combate")
    gm.follow("Repetir los asaltos 1 a 3")
    gm.sees("fuera del combate")
    gm.shoot("replay-phone")
    gm.press("Repetir")
    alba.sees("repitió este asalto", "#log")
    alba.sees("Los cuervos esperan.", "#log")
