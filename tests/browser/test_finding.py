def test_a_player_searches_filters_the_chronicle_and_reads_the_story_offline(table, visit, tmp_path):
    table.rig()
    table.attack(table.player, table.hero, table.foe, prose="¡Por el dragón de mi casa!")
    table.resolve()
    scene = table.scene(table.hero, table.archer, title="La cripta")
    table.write(table.gm, scene, "Bajáis la escalera. " * 8 + "Un **DRAGÓN** duerme sobre el oro.")
    table.write(table.player, scene, "Me acerco al dragón, de puntillas.", table.hero)
    table.write(table.gm, scene, "El dragón solo finge dormir.", whisper_to=[table.archer])
    (player,) = visit(table.player)
    page = player.page

    page.get_by_role("link", name="Crónica", exact=True).click()
    player.unfold("Filtrar por")
    page.get_by_label("Personaje").select_option(label=table.hero.name)
    player.press("Filtrar")
    player.sees("Quitar los filtros")
    player.sees("de puntillas")
    player.shoot("chronicle-filtered")

    player.fill({"Buscar en la campaña": "dragon"})
    player.press("Buscar")
    player.sees("3 resultados")
    player.shoot("search")
    player.follow("sobre el oro")
    player.sees("sobre el oro", within=".tale:target")

    player.follow("Historia")
    with page.expect_download() as download:
        player.follow("Descargar la historia")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    requests = []
    page.goto("about:blank")
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    player.sees("de puntillas")
    player.shoot("book")
    assert requests == [file.as_uri()]
