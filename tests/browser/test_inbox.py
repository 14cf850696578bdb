from datetime import UTC, datetime

from notify.actions import settle
from notify.models import Notice
from notify.unsubscribing import unsubscribe_path
from tests.support.notices import announce
from tests.support.ports import free_port


def test_a_player_reads_the_inbox_in_the_browsers_zone_and_stops_the_email(visit, table, unstarted_site):
    fight = table.encounter.get_absolute_url()
    table.player.user.email = "player@example.org"
    table.player.user.save()
    Notice.objects.all().delete()
    announce(table.player, round=1, request="first")
    settle("first")
    announce(table.player, round=2)
    announce(table.player, round=3, url=fight, request="next", until=datetime(2031, 3, 29, 20, tzinfo=UTC))
    Notice.objects.update(mail_at=None)
    unsubscribe = unsubscribe_path(table.player.user)
    unstarted_site.env["EMAIL_URL"] = f"smtp://127.0.0.1:{free_port()}"  # offers email; none is due

    [player] = visit(table.player, timezone_id="Europe/Madrid")
    player.page.reload()
    player.page.get_by_role("link", name="Buzón 2 sin leer").click()
    player.sees("Tienes hasta el sábado 29 de marzo, 21:00 CET")
    player.shoot("inbox")
    player.follow("asalto 3")
    player.page.get_by_role("link", name="Buzón 1 sin leer").click()
    player.press("Marcar todo como leído")
    player.page.get_by_role("link", name="Buzón", exact=True).wait_for()

    player.follow("Preferencias")
    player.tick("cada mañana")
    player.press("Guardar")
    player.sees("Se han guardado")
    player.shoot("preferences")
    player.page.goto(unsubscribe)
    player.shoot("unsubscribe")
    player.press("Darme de baja")
    player.sees("No se enviarán más avisos a player@example.org")
