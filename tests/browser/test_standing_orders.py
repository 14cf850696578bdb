def test_a_player_sets_standing_orders_from_the_sheet_with_a_few_taps(table, visit):
    sheet = table.hero.get_absolute_url()
    (alba,) = visit(table.player)
    alba.page.goto(sheet)
    alba.follow("Cambiarlas")
    for chip in ("Al más herido", "Knife", "Replegarse", "Ir a ayudar"):
        alba.tick(chip)
    alba.shoot("standing-orders-phone")
    alba.press("Guardar")
    alba.sees("Ataca al enemigo que parece más herido. Arma preferida: Knife.")
    alba.shoot("standing-orders-sheet-phone")
