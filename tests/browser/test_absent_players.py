"""A player goes away and lends a character, the other rolls at once, and the GM minds the deadline."""

from datetime import date, timedelta

from playwright.sync_api import expect

from accounts.models import User


def test_a_round_with_one_player_away(table, visit):
    table.rig()
    User.objects.update(time_zone="Europe/Madrid")
    fight, borrower, archer = table.encounter.name, table.player.name, table.archer.name
    gm, player, second = visit(table.gm, table.player, table.second)

    second.page.goto("/")
    second.sees("Fecha límite", within="#awaiting")
    second.shoot("awaited-home")
    second.follow(fight)
    second.follow("Voy a ausentarme")
    second.fill({"Vuelve el": date.today() + timedelta(days=9)})
    second.page.get_by_label(f"Prestar {archer} a").select_option(label=borrower)
    second.shoot("away")
    second.press("Guardar")
    second.sees("Ausente hasta el")

    gm.follow(fight)
    gm.unfold("Plazo, pausa y revisión")
    before = gm.page.locator(".deadline").inner_text()
    gm.shoot("deadline-gm")
    gm.press("Un día más")
    expect(gm.page.locator(".deadline")).not_to_have_text(before)
    gm.unfold("Plazo, pausa y revisión")
    gm.follow("Plazos")
    gm.shoot("tempo")
    gm.follow(fight)

    player.follow(fight)
    player.press("Tirar ahora")
    player.sees("Tirada y bloqueada")
    player.shoot("rolled")
    player.page.get_by_label("Nárralo").first.fill("Un tajo limpio.")
    player.press("Listo")
    player.press("Declarar")
    gm.sees("Un tajo limpio.", within="#log")
    gm.sees("Asalto 2", within="#heading")
