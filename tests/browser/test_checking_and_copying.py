import pytest
from playwright.sync_api import expect

from combat.actions.fights import end_fight, start_fight
from rulesets.core.state import Place
from tests.support.dice import fight_it_out, tamper


@pytest.mark.parametrize("table", ["nsd20", "edad_de_piedra", "valle"], indirect=True)
def test_the_browser_finds_the_one_false_die_and_a_round_is_copied(table, visit, request):
    game = request.node.callspec.id
    if game == "nsd20":  # a side rolls under its name, and JavaScript counts an emoji as two
        end_fight(table.gm, table.encounter, 1, {})
        places = [Place(key=table.hero.key, side='Dueñas "🐺" 100%'), Place(key=table.foe.key, side="B")]
        table.encounter = start_fight(table.gm, name="El vado", places=places)
        table.rig()
    fight_it_out(table)
    true = tamper(table, table.foe)  # only the GM sees this one
    gm, player = visit(table.gm, table.player)
    for one in (gm, player):
        one.page.goto(table.encounter.get_absolute_url())
        one.page.locator("#dice > summary").click()
        one.follow("Comprobar los dados")

    expect(player.page.locator("#all-true")).to_be_visible()
    player.sees(f"Los {player.page.locator('.die.true').count()} dados coinciden.", "#all-true")
    player.shoot(f"dice-{game}-phone")
    expect(gm.page.locator("#false-dice li")).to_contain_text([f"el secreto da {true}."])
    expect(gm.page.locator(".die:not(.true)")).to_have_count(1)
    expect(gm.page.locator("#all-true")).to_be_hidden()
    gm.shoot(f"dice-{game}-false-phone")

    player.page.add_init_script("delete Crypto.prototype.subtle")  # as over plain HTTP
    player.page.reload()
    expect(player.page.locator("#verdict > :visible")).to_contain_text(["no ha comprobado"])

    gm.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    gm.page.go_back()
    gm.follow("Copiar para un foro")
    gm.follow("Añadir las cuentas")
    gm.sees("Quitar las cuentas")
    gm.page.wait_for_load_state()
    gm.shoot(f"copy-{game}-phone")
    gm.press("Copiar como BBCode")
    gm.sees("Copiado")
    assert gm.page.evaluate("navigator.clipboard.readText()") == gm.page.get_by_label("BBCode").input_value()
