"""Twenty fighters, with positions, a rider, an ambush, feats and a ruling, on a phone."""

import pytest
from playwright.sync_api import expect

from combat.actions.fights import end_fight

GUARDS = ["Ximena de Fontes", "Nuño", "Aldara", "Bermudo", "Mencía", "Ordoño"]
RAIDERS = ["Lanzagorta", "Cuervo", "La Tuerta", "Mataperros", "Zarza", "Garfio", "Pedernal", "Ceniza", "Sapo"]


@pytest.mark.before_release
def test_a_pitched_battle_is_set_up_read_and_fought_from_the_page(table, visit):
    end_fight(table.gm, table.encounter, 1, {})
    table.rig()
    table.set_sheet(table.hero, skills={"ride": 40}, feats=[{"name": "Furia", "value": 2, "on": "on_damage"}])
    table.set_sheet(table.patient, max_res=500, wound_threshold=400)
    table.set_condition(table.patient, res=None)
    for name in ("Lucero", *GUARDS, *RAIDERS):
        table.create(
            table.gm, name, ["spear" if name[0] in "LN" else "club"], strength=18 if name == "Lucero" else 10
        )
    gm, alba, bruno = visit(table.gm, table.player, table.second, desktop=[table.gm])

    gm.page.get_by_role("link", name="Reglas", exact=True).click()
    gm.page.get_by_label("Iniciativa").select_option("individual")
    gm.shoot("house-rules-desktop")
    gm.press("Guardar")
    gm.sees("Reglas de la casa guardadas")

    gm.page.goto(alba.page.url)
    gm.follow("Empezar un combate")
    gm.fill({"Nombre del combate": "La batalla del vado", "Bando 2": "Saqueadores"})
    gm.page.locator("[name=at_2]").fill("8")
    for name in GUARDS:
        gm.page.get_by_label(f"{name} PNJ").first.select_option(label="El grupo")
    gm.page.get_by_label("Malasangre PNJ").select_option(label="Saqueadores")
    gm.unfold("Posición, altura y sorpresa")
    archer = gm.page.get_by_role("group", name="Tello")
    archer.get_by_label("Posición (m)").fill("-15")
    archer.get_by_label("Altura (m)").fill("3")
    gm.page.get_by_role("group", name="Sapo").get_by_label("Por sorpresa").check()
    gm.unfold("Jinetes")
    gm.page.get_by_label("Jinete", exact=True).first.select_option(label="Ilduara")
    gm.page.get_by_label("Montura", exact=True).first.select_option(label="Lucero")
    gm.press("Tirar iniciativa")

    gm.follow("Añadir un combatiente")
    gm.page.get_by_label("Quién entra").select_option(label="Sietedientes")
    gm.fill({"Posición (m)": 40})
    gm.press("Meter en el combate")
    gm.follow("Ajustar a Tello")
    gm.fill({"Nombre": "Viento a favor", "Modificador": 2, "Asaltos": 3})
    gm.shoot("staging-desktop")
    gm.press("Añadir")

    alba.follow("La batalla del vado")
    expect(alba.page.get_by_label("Cargar")).to_be_checked()
    alba.tick("Furia")
    alba.shoot("charge-phone")
    alba.press("Declarar")
    alba.sees("Dotes: Furia", "#orders")

    bruno.follow("La batalla del vado")
    taps = [lambda: bruno.follow("Da tu orden"), lambda: bruno.press("Declarar")]
    for tap in taps:  # a plain attack, for the first of his two characters
        tap()
    bruno.sees("Has declarado: Atacar")
    bruno.unfold("Otras acciones")
    bruno.tick("Otra cosa")
    bruno.page.get_by_label("Nárralo").last.fill("Fray Odón espanta a los caballos enemigos con la campana.")
    bruno.shoot("free-form-phone")
    bruno.press("Declarar")

    gm.follow("Decidir sobre Fray Odón")
    gm.fill({"Qué resulta": "El estruendo hace dudar a la retaguardia."})
    gm.press("Decidir")
    alba.sees("El estruendo hace dudar a la retaguardia.")
    alba.sees("+ 2 Viento a favor", "#log")
    gm.press("Resolver el asalto")
    alba.sees("Lo que pasó en el asalto 2")

    line = alba.page.locator(".battle-line")
    assert line.locator(".token").count() >= 20  # and the horse, if Ilduara has fallen off
    assert line.locator(".link").count() >= 4
    sizes = line.locator(".label").evaluate_all("all => all.map(one => one.getBoundingClientRect().height)")
    assert min(sizes) >= 12
    alba.shoot("battle-phone")
    gm.shoot("battle-desktop")
