"""A doctor's player, a patient's and the GM, from a grave wound to ten days on the road."""

import re

import pytest
from playwright.sync_api import expect

from campaign.actions.gear import add_item
from campaign.models import Campaign
from combat.actions.fights import end_fight
from healing.actions.care import take_on, treat
from healing.actions.clock import advance_clock
from tests.support.clocks import result_of


def tab(who, name):
    who.page.get_by_role("navigation").get_by_role("link", name=name, exact=True).click()


def choose_dice_that_cure(table):
    """The dice are real, and this story needs the day's roll to succeed."""

    def roll():
        take_on(table.gm, table.archer.pk, table.hero.pk)
        treat(table.gm, table.archer.pk, table.hero.pk)

    for secret in range(1000):
        Campaign.objects.update(secret=str(secret))
        if result_of(table, roll)[1][table.hero.key]["care_rolls"][0]["result"] == "success":
            return


@pytest.mark.before_release
def test_the_party_is_nursed_and_takes_the_road(table, visit):
    end_fight(table.gm, table.encounter, 1, {})
    table.set_condition(table.hero, res=2, health="badly_wounded")
    add_item(table.gm, table.hero, {"name": "Sal", "weight_kg": 25})
    advance_clock(table.gm, days=2)
    choose_dice_that_cure(table)
    gm, alba, bruno = visit(table.gm, table.player, table.second, desktop=[table.gm])
    for one in (gm, alba, bruno):
        tab(one, "Enfermería")
    gm.sees("no podrá viajar al completo")

    hero = f"#bed-{table.hero.pk}"
    bruno.page.locator(hero).get_by_role("button", name="Que le atienda Tello").click()
    alba.sees("Al cuidado de Tello", hero)
    bruno.shoot("infirmary-phone")
    gm.shoot("infirmary-desktop")
    bruno.press("Tirar ahora")
    alba.press("Pedírselo al DJ")
    gm.sees("Su jugador lo ha pedido.")
    gm.press("Concederlo")
    gm.sees("Todo el grupo está en condiciones de viajar.")

    tab(gm, "Reloj")
    tab(alba, "Reloj")
    gm.follow("Calendario")
    gm.tick("Mis propios meses")
    gm.page.locator("[name=months]").fill("Deshielo 30\nSiega 30")
    gm.fill({"Día": 29, "Mes": 1, "Año": 412})
    gm.press("Guardar")
    alba.sees("29 de Deshielo de 412, 06:00")
    gm.press("Hasta el amanecer…")
    gm.shoot("preview-desktop")
    gm.press("Adelantar el reloj")
    alba.sees("30 de Deshielo de 412, 06:00")

    tab(gm, "Reloj")
    gm.follow("Indicarlo para el grupo")
    gm.tick("Una rutina diaria")
    gm.shoot("routine-desktop")
    gm.press("Guardar")
    alba.sees(re.compile("dentro de [0-9]+ horas"), "#marchers")
    alba.shoot("clock-phone")
    gm.shoot("clock-desktop")
    gm.fill({"Días": 10})
    gm.press("Adelantar…")
    gm.press("Adelantar el reloj")
    gm.sees("Paso a paso")
    gm.unfold("Paso a paso")
    gm.shoot("chronicle-desktop")
    alba.sees("10 de Siega de 412")

    tab(gm, "Reloj")
    gm.follow("Ritmo")
    gm.press("Ponerlo en marcha")
    alba.sees("Corre solo, a 1 día por día real.")
    gm.follow("Deshacer")
    gm.press("Deshacer")
    alba.sees("Está en pausa.")
    expect(alba.page.locator("h1")).to_have_text("30 de Deshielo de 412, 06:00")
    gm.press("Reanudar")
    alba.sees("Corre solo")
