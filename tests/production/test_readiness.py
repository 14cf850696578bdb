import subprocess
import sys
from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.db.migrations.recorder import MigrationRecorder

from asalto.capacity import PER_WORKER, warn_if_short_of_connections
from combat.tasks import resolve_ready_rounds
from webhooks.tasks import MOST_AT_ONCE

BALANCER = {"Host": "10.0.0.7:8000"}


def statuses(client):
    return [client.get(path, headers=BALANCER).status_code for path in ("/healthz", "/readyz/web", "/readyz")]


def test_a_dead_beat_is_named_and_takes_no_web_process_out(client, realtime, settings):
    settings.SECURE_SSL_REDIRECT, settings.ALLOWED_HOSTS = True, ["asalto.example.org"]
    assert statuses(client) == [200, 200, 503]
    realtime.go_down(seconds=125)
    assert client.get("/readyz").json() == {
        "status": "ok",
        "checks": {"database": "ok", "migrations": "ok", "beat": "ok"},
    }
    realtime.traveler.shift(timedelta(minutes=2))
    assert statuses(client) == [200, 200, 503]
    assert client.get("/readyz").json()["checks"]["beat"].startswith("no sweep for 4 minutes")
    resolve_ready_rounds()
    assert statuses(client) == [200, 200, 200]
    assert client.get("/", headers=BALANCER).status_code == 400


def test_a_pending_migration_takes_a_web_process_out(client, db):
    MigrationRecorder(connection).record_unapplied("combat", "0011_bestiary")
    assert statuses(client) == [200, 503, 503]
    assert client.get("/readyz").json()["checks"] == {"database": "ok", "migrations": "1 pending"}


def test_a_failing_database_is_named_without_its_error(client, db):
    def fail(*_):
        raise OperationalError("no route to db.internal")

    with connection.execute_wrapper(fail):
        assert statuses(client) == [503, 503, 503]
        assert client.get("/readyz").json()["checks"] == {"database": "unavailable"}


def test_more_processes_than_postgresql_has_connections_for_are_warned_of(db, caplog):
    assert PER_WORKER == MOST_AT_ONCE + 3
    warn_if_short_of_connections(10)
    assert not caplog.text
    warn_if_short_of_connections(100_000)
    assert ("max_connections" in caplog.text) == (connection.vendor == "postgresql")


def test_behind_an_undeclared_https_proxy_forms_work_and_the_log_says_what_to_set(client, db, caplog):
    client.handler.enforce_csrf_checks = True
    client.cookies["csrftoken"] = secret = "a" * 32
    headers = {"X-Forwarded-Proto": "https", "Origin": "https://testserver", "X-CSRFToken": secret}
    assert client.post("/language/", headers=headers | {"Host": "testserver"}).status_code == 302
    assert client.post("/language/", headers=headers, REMOTE_ADDR="192.0.2.9").status_code == 403
    assert caplog.text.count("ASALTO_TRUSTED_PROXIES is not set") == 1


@pytest.mark.sqlite
def test_the_guides_production_settings_pass_djangos_deployment_check(unstarted_site, pytestconfig):
    guide = (pytestconfig.rootpath / "docs/deploying.md").read_text()
    documented = dict(line.split("=", 1) for line in guide.split("```env\n")[1].split("```")[0].split())
    # The check needs no server, and must not find one that happens to be on this machine.
    del documented["DATABASE_URL"], documented["REDIS_URL"], documented["ASALTO_DATA_DIR"]
    done = subprocess.run(
        [sys.executable, pytestconfig.rootpath / "manage.py", "check", "--deploy", "--fail-level", "WARNING"],
        env=unstarted_site.env | documented,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
