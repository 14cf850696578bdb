def test_the_gm_calls_for_a_check_and_a_player_rolls_it_and_another(visit, table):
    table.set_sheet(table.hero, skills={"Sigilo": 5})
    scene = table.scene(table.hero, table.archer)
    table.write(
        table.second, scene, "Salto la tapia [[Atletismo+2: la tapia]] y caigo [[2d6]].", table.archer
    )
    gm, player = visit(table.gm, table.player)
    for one in (gm, player):
        one.page.goto(scene.get_absolute_url())

    gm.follow("Pedir una prueba")
    gm.page.get_by_label("Prueba").select_option("Sigilo")
    gm.fill({"Dificultad": 6, "Para qué": "El guardia se despereza."})
    gm.shoot("call-for-check")
    gm.press("Pedir la prueba")
    player.sees("El guardia se despereza.")
    gm.shoot("check-called")
    player.press("Tirar")
    gm.sees("Éxito")

    player.unfold("Tirar dados")
    player.page.get_by_label("Prueba").select_option(label="Sigilo +5")
    player.fill({"Para qué": "hasta la puerta"})
    player.unfold("tira Sigilo")
    player.shoot("rolls")
    player.press("Publicar")
    gm.sees("hasta la puerta")
