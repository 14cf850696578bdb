"""PostgreSQL, with its usual durability, stopped as in a crash while people play."""

import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from threading import Event
from types import SimpleNamespace
from urllib.parse import urlencode, urlsplit

import pytest
from django.db import connection
from django.utils import timezone

from combat.models import Round, Status
from story.models import Page
from tests.faults.crowd import DEEDS, Crowd
from tests.faults.processes import SENDING_WEBHOOKS, kill, wait_until
from tests.support.forms import form_in
from tests.support.postgres import DURABLE, postgres_server
from tests.support.programs import find_postgres
from tests.support.webhooks import heard, hook_up, say

pytestmark = [pytest.mark.postgres, pytest.mark.django_db(transaction=True), pytest.mark.slow]

TYPED = 'A "long" <b>tale</b> & more,\r\nin two lines: ñ'


@pytest.fixture
def postgres(table, database_url):
    """A server of its own with a copy of the test's database, which the ORM uses meanwhile."""
    programs = find_postgres()
    dump = subprocess.check_output([programs / "pg_dump", "--no-owner", "--no-privileges", database_url])
    with postgres_server(DURABLE) as server, pytest.MonkeyPatch.context() as patch:
        load = [programs / "psql", "-X1", "-v", "ON_ERROR_STOP=1", "-o", os.devnull, server.url]
        subprocess.run(load, input=dump, check=True)
        url = urlsplit(server.url)
        connection.close()
        there = {"HOST": url.hostname, "PORT": url.port, "USER": url.username, "PASSWORD": url.password}
        for name, value in {**there, "NAME": "postgres"}.items():
            patch.setitem(connection.settings_dict, name, value)
        yield server
        connection.close()


def fields_in(reply, path):
    return form_in(SimpleNamespace(text=reply.text, request={"PATH_INFO": path}), "title")[1]


def test_a_crash_under_traffic_is_a_503_and_everything_recovers_by_itself(
    table, postgres, processes, redis, receiver
):
    processes.database_url = postgres.url
    crowd = Crowd(table)
    celery = [processes.celery("beat", redis=redis), processes.worker(redis, **SENDING_WEBHOOKS)]
    site = processes.web()

    browser, path = table.browser(table.gm), f"/campaigns/{table.campaign.pk}/pages/new/"
    typed = form_in(browser.get(path), "title")[1] | {"title": "Lore", "text": TYPED}
    cookies = "; ".join(f"{name}={one.value}" for name, one in browser.cookies.items())
    headers = {"Cookie": cookies, "Content-Type": "application/x-www-form-urlencoded"}

    def send(fields):
        return site.request(path, method="POST", body=urlencode(fields, doseq=True), headers=headers)

    # The web process has webhooks off, so a delivery shows that Celery's worker and beat are at work.
    hook_up(table, receiver, events=["story"])
    say(table, "Before")
    wait_until(lambda: heard(receiver) == ["Before"])
    wait_until(table.campaign.webhooks.filter(holder=None).exists)
    table.campaign.webhooks.all().delete()  # or the crash could leave it leased for two minutes
    crowd.done["post"].add("Before")

    back = Event()
    with ThreadPoolExecutor(1) as threads:
        playing = threads.submit(crowd.play, [site], 2 * len(DEEDS), lambda _step: not back.is_set())
        wait_until(lambda: playing.done() or (crowd.done["post"] and crowd.done["advance"]))
        connection.close()
        postgres.crash()
        try:
            wait_until(lambda: playing.done() or 503 in crowd.statuses)
            page, unsent = site.request("/", headers=headers), send(typed)
            site.wait_until(lambda: "resolve_ready_rounds" in site.output)  # its own sweep has failed too
        finally:
            postgres.start()
            back.set()
        playing.result()

    assert [(one.status, one.headers["Retry-After"]) for one in (page, unsent)] == [(503, "5")] * 2
    assert set(crowd.statuses) - {409} == {200, 201, 503}
    crowd.assert_each_acknowledged_write_is_there_once()
    assert [send(fields_in(unsent, path)).status for _ in range(2)] == [302, 302]
    assert [one.text for one in Page.objects.filter(title="Lore")] == [TYPED.replace("\r\n", "\n")]

    hook_up(table, receiver, events=["story"])
    say(table, "After")
    wait_until(lambda: heard(receiver) == ["Before", "After"])

    # With those gone, a deadline is left to the web process's own.
    for process in celery:
        kill(process)
    number, now = table.round, timezone.now()
    Round.objects.filter(status=Status.OPEN).update(paused=False, deadline=now, due_at=now)
    site.wait_until(lambda: table.round == number + 1)
