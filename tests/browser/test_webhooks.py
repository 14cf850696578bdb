import pytest
import standardwebhooks

from tests.support.receiver import receiving


@pytest.mark.before_release
def test_a_gm_adds_a_webhook_tests_it_and_reads_its_log(visit, table, unstarted_site):
    unstarted_site.env |= {"ASALTO_WEBHOOKS_OFF": "", "ASALTO_WEBHOOK_NETWORKS": "127.0.0.1"}
    [gm] = visit(table.gm)
    with receiving() as receiver:
        gm.page.locator("a[href$='/settings/']").first.click()
        gm.follow("Webhooks")
        gm.fill({"Dirección": receiver.url, "Nombre": "El bot de la mesa"})
        gm.tick("Asalto resuelto")
        gm.shoot("webhooks")
        gm.press("Añadir el webhook")
        gm.unfold("Secreto de firma")
        verifier = standardwebhooks.Webhook(gm.page.locator("code.secret").inner_text())

        receiver.answer(503)
        gm.press("Enviar una prueba")
        gm.sees("HTTP 503", within="#deliveries")
        gm.press("Enviar de nuevo")
        gm.sees("Entregado", within="#deliveries")
        gm.unfold("Secreto de firma")
        gm.shoot("webhook")

    first, second = (verifier.verify(call.body, call.headers) for call in receiver.calls)
    assert first == second
    assert first["data"]["sentence"].startswith("Esto es una prueba")
    assert first["data"]["url"].startswith(unstarted_site.url)
    assert "a-channels-key" not in unstarted_site.output
