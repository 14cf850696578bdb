PARTY = (
    "Nombre;FUE;RES;Habilidades;Armas;Objetos;PNJ\n"
    "Íñigo;14;30;Medicina +5;Espada larga;Antorcha x3;no\nOgro;19;45;;Garrote (Daño: 2d6);;sí\n"
)


def test_the_gm_mends_a_spreadsheet_previews_it_and_imports_it(table, visit):
    (gm,) = visit(table.gm)
    gm.follow("Importar personajes")
    gm.fill({"O pega las celdas, con su encabezado": PARTY.replace("14", "catorce").replace("45", "1.234")})
    gm.press("Vista previa")
    gm.sees("Fila 2, columna B (FUE)")
    gm.shoot("spreadsheet-faults")

    gm.fill({"O pega las celdas, con su encabezado": ""})
    file = {"name": "grupo.csv", "mimeType": "text/csv", "buffer": PARTY.encode("cp1252")}
    gm.page.get_by_label("Un archivo CSV o XLSX").set_input_files(file)
    gm.press("Vista previa")
    gm.sees("Antorcha ×3")
    gm.shoot("spreadsheet-preview")
    gm.press("Importar")
    gm.sees("Has importado 2 personajes y 3 piezas de equipo.", within="body")

    gm.follow("Exportar personajes")
    with gm.page.expect_download() as download:
        gm.press("Descargar en CSV")
    gm.shoot("spreadsheet-export")
    assert "Íñigo;14;" in download.value.path().read_text(encoding="utf-8-sig")
