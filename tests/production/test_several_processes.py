"""Real web processes, workers and beat, around a real Redis."""

import json
import os
import signal
import time
from contextlib import closing

import pytest
from django.utils import timezone

from accounts.models import User
from accounts.tokens import issue_token
from campaign.actions.members import remove_member
from combat.models import Round, Status
from simulator.actions import request_simulation
from simulator.models import Simulation, Stage
from tests.support.cluster import OpenStream
from tests.support.notices import announce
from tests.support.racing import race
from tests.support.site import PATIENCE

pytestmark = pytest.mark.slow


def fall_due():
    Round.objects.filter(status=Status.OPEN).update(deadline=timezone.now(), due_at=timezone.now())


def played():
    return Round.objects.filter(status=Status.RESOLVED).count()


def lines(site):
    return [json.loads(line) for line in site.output.splitlines() if line.startswith("{") and line[-1] == "}"]


@pytest.mark.sqlite  # it passes on PostgreSQL too, and is too costly to run twice
def test_with_redis_down_pages_and_orders_go_on_and_the_rest_catches_up(cluster, table, smtp):
    table.rig()
    User.objects.filter(pk=table.player.user_id).update(email="alba@example.org")
    cluster.env |= {"EMAIL_URL": f"smtp://127.0.0.1:{smtp.port}", "ASALTO_LOG_LEVEL": "info"}
    smtp.answering.clear()
    announce(table.player)
    worker, beat = cluster.launch("worker", "--concurrency", "1"), cluster.launch("beat")
    web = cluster.web("--web-only")
    player, second = (
        cluster.enter_context(closing(OpenStream(web, table, one))) for one in (table.player, table.second)
    )

    # The worker's one process has a stalled mail server and a simulation, and still meets a deadline.
    worker.wait_until(smtp.stalled.is_set)
    request_simulation(table.gm, table.encounter, runs=1)
    fall_due()
    worker.wait_until(lambda: played() == 1)
    assert player.hears()
    smtp.answering.set()
    worker.wait_until(lambda: smtp.received and Simulation.objects.get().stage == Stage.DONE)
    assert web.request("/readyz").status == 200

    cluster.redis.stop()
    beat.wait_until(lambda: "waits until Redis is back" in beat.output)
    worker.wait_until(lambda: "Connection to broker lost" in worker.output)
    fall_due()
    order = {
        "round": 2,
        "character": str(table.hero.pk),
        "actions": [{"do": "attack", "target": str(table.foe.pk)}],
    }
    headers = {
        "Authorization": f"Bearer {issue_token(table.player.user)}",
        "Content-Type": "application/json",
    }
    url = f"/api/v1/encounters/{table.encounter.pk}/orders/"
    declared = web.request(url, method="POST", body=json.dumps(order), headers=headers)
    assert declared.status < 300, declared.text
    cookie = {"Cookie": f"sessionid={table.browser(table.gm).cookies['sessionid'].value}"}
    assert web.request(table.encounter.get_absolute_url(), headers=cookie).status == 200
    assert web.request("/readyz").json()["checks"]["redis"] == "unavailable"
    assert web.request("/readyz/web").status == 200
    remove_member(table.gm, table.second.pk)  # in this process, which tells no other
    assert second.ends()
    assert played() == 1

    gm = cluster.enter_context(closing(OpenStream(web, table, table.gm)))
    cluster.redis.start()
    assert gm.hears()
    worker.wait_until(lambda: played() == 2)
    assert not Round.objects.get(number=2).orders.get(character=table.hero).default
    assert web.request("/readyz").status == 200
    assert [one.stop(signal.SIGTERM) for one in (beat, worker, web)] == [0, 0, 0]
    assert worker.output.count("Round resolved") == 2
    assert "Traceback" not in web.output + beat.output


@pytest.mark.sqlite
@pytest.mark.before_release
def test_forked_web_processes_hear_a_command_and_are_replaced_and_end_with_their_parent(
    cluster, table, tmp_path
):
    cluster.env |= {"ASALTO_LOG_LEVEL": "info", "ASALTO_LOG_FORMAT": "json"}
    table.rig()
    web = cluster.web("--workers", "2")
    web.wait_until(lambda: cluster.subscribers() == 2)
    fall_due()

    def resolvers():
        return [line["process"] for line in lines(web) if line["message"] == "Round resolved"]

    web.wait_until(resolvers)
    os.kill(resolvers()[0], signal.SIGKILL)  # the one that has the worker and beat
    web.wait_until(lambda: "is replaced" in web.output)
    fall_due()
    web.wait_until(lambda: len(set(resolvers())) == 2)
    assert cluster.subscribers() == 2

    with closing(OpenStream(web, table, table.gm)) as gm:
        (tmp_path / "one.csv").write_text("name\nOrdoño\n")
        done = web.run("import-characters", str(table.campaign.pk), str(tmp_path / "one.csv"))
        assert done.returncode == 0, done.stderr
        assert gm.hears()
        web.process.kill()
        assert gm.ends()
    deadline = time.monotonic() + PATIENCE
    while cluster.subscribers():
        assert time.monotonic() < deadline, "A web process outlived its parent"
        time.sleep(0.05)
    assert "Traceback" not in web.output


@pytest.mark.sqlite
@pytest.mark.parametrize("args", [["serve", "--workers", "2"], ["serve", "--web-only"], ["worker"], ["beat"]])
def test_several_processes_are_refused_without_redis(unstarted_site, args):
    done = unstarted_site.run(*args)
    assert done.returncode == 1
    assert "needs REDIS_URL: without Redis, processes share no tasks" in done.stderr


@pytest.mark.postgres
def test_machines_that_start_together_on_an_empty_postgresql_migrate_it_once(cluster, databases):
    name = databases.create("template0")
    cluster.callback(databases.drop, name)
    cluster.env["DATABASE_URL"] = databases.url(name)
    first, second = cluster.machine(), cluster.machine()
    race(lambda: first.start("--web-only"), lambda: second.start("--web-only"))
    assert [one.request("/readyz/web").status for one in (first, second)] == [200, 200]
