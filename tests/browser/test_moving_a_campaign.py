import pytest


@pytest.mark.rather_on_postgres
def test_a_gm_downloads_the_campaign_and_imports_it(visit, table):
    [gm] = visit(table.gm)
    gm.page.goto(f"/campaigns/{table.campaign.pk}/settings/")
    gm.follow("Exportar la campaña")
    gm.shoot("export")
    with gm.page.expect_download() as download:
        gm.press("Descargar la campaña")
    gm.page.goto("/")
    gm.follow("Importar una campaña")
    gm.page.get_by_label("El archivo de la campaña").set_input_files(download.value.path())
    gm.shoot("import")
    gm.press("Importar la campaña")
    gm.sees("/join/")
    gm.shoot("imported")
