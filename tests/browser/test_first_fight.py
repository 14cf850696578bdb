"""A GM and two players, in separate browsers, from sign-up to a healed character."""

import re

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    "script",
    [pytest.param(True, marks=pytest.mark.rather_on_postgres), False],
    ids=["live", "without JavaScript"],
)
def test_a_group_goes_from_sign_up_to_a_healed_character(person, script):
    gm = person("marta", desktop=True, java_script_enabled=script)
    ana, luis = person("ana", java_script_enabled=script), person("luis", java_script_enabled=script)

    def catch_up(*people):
        """With JavaScript nobody reloads: the pages must update by themselves."""
        for one in () if script else people:
            one.page.reload()

    def shoot(who, name):
        if script:
            who.shoot(name)

    gm.page.goto("/")
    shoot(gm, "welcome-desktop")
    gm.sign_up()
    gm.follow("Nueva campaña")
    gm.fill({"Nombre": "La senda del norte", "Descripción": "Dos viajeros y un puente con peaje."})
    gm.tick("NSd20")
    gm.press("Crear la campaña")
    campaign = gm.page.url
    gm.press("Invita a tus jugadores")
    link = gm.page.locator("code.secret").inner_text()

    # The dice are real, so nobody can fall in one round, and Corvo comes in wounded.
    for player, name, sheet in (
        (ana, "Brenda", {"Ataque": 8}),
        (luis, "Corvo", {"Ataque": 6, "RES máxima": 30}),
    ):
        player.page.goto(link)
        player.sign_up()
        player.press("Sentarme a la mesa")
        player.fill({"Nombre": name, "Fuerza": 16, "Destreza": 14, "Umbral de herida grave": 40, **sheet})
        player.unfold("Armas")
        player.tick("Espada larga")
        player.unfold("Armadura")
        player.tick("Cota de mallas")
        if player is luis:
            player.unfold("¿Llega con heridas?")
            player.fill({"RES actual": 21})
            shoot(player, "new-character-phone")
        player.press("Crear")
        player.sees("Destreza: 14")
    shoot(luis, "sheet-phone")
    catch_up(gm)
    gm.sees("luis", "#members")
    shoot(gm, "table-desktop")

    gm.page.goto(campaign)
    gm.follow("Nuevo PNJ")
    gm.fill({"Nombre": "Trol del puente", "Defensa": 12, "RES máxima": 73, "Umbral de herida grave": 90})
    gm.unfold("Armas")
    gm.tick("Almádena")
    gm.press("Crear")
    for one in (gm, ana, luis):
        one.page.goto(campaign)
    gm.follow("Empezar un combate")
    gm.fill({"Nombre del combate": "El peaje"})
    shoot(gm, "start-desktop")
    gm.press("Tirar iniciativa")
    gm.sees("Se espera a Brenda y Corvo")
    catch_up(ana, luis)
    ana.follow("El peaje")
    luis.follow("El peaje")

    if script:
        luis.fill({"Nárralo (opcional)": "Corvo aprieta los dientes"})
    ana.fill({"Nárralo (opcional)": "Brenda no piensa pagar. Salta al puente con la espada en alto."})
    shoot(ana, "order-phone")
    ana.press("Declarar")
    catch_up(gm, luis)
    gm.sees("Se espera a Corvo.")
    luis.sees("Se espera a Corvo.")
    if script:
        luis.page.keyboard.type(" y la sigue.")
        expect(luis.page.get_by_label("Nárralo")).to_have_value("Corvo aprieta los dientes y la sigue.")
    luis.press("Declarar")

    catch_up(gm, ana)
    for one in (gm, ana, luis):
        one.sees("Lo que pasó en el asalto 1")
        one.sees("Brenda no piensa pagar.")
    for one, arithmetic in ((gm, r"\+ 8 ATQ.* contra 12 DEF"), (ana, r"\+ 8 ATQ.* contra \?")):
        attack = one.page.locator(".turn", has_text="Brenda no piensa").locator("details").first
        attack.locator("summary").click()
        expect(attack.locator(".sum").first).to_be_visible()
        expect(attack.locator(".sum").first).to_contain_text(re.compile(arithmetic))
    gm.sees("/ 73 RES")
    expect(ana.page.locator("#fighters")).not_to_contain_text("73")
    shoot(gm, "fight-desktop")
    shoot(ana, "fight-phone")

    gm.follow("Terminar el combate")
    gm.press("Terminar el combate")
    catch_up(luis)
    luis.sees("Este combate ha terminado.")
    luis.page.goto(campaign)
    corvo = luis.page.locator(".glance", has_text="Corvo")
    wounded = int(corvo.locator(".meter b").inner_text())
    assert wounded <= 21

    def advance(days):
        gm.page.goto(campaign)
        gm.fill({"Días": days})
        gm.press("Adelantar…")
        gm.press("Adelantar el reloj")
        catch_up(luis)

    advance(days=1)
    expect(corvo).to_contain_text(f"{wounded + 3} / 30 RES")
    advance(days=9)
    expect(corvo).to_contain_text("30 / 30 RES")
    luis.sees("Día 11, 06:00")
    gm.page.goto(campaign)
    shoot(gm, "campaign-desktop")
    shoot(luis, "campaign-phone")
