import json
import re
import signal
import socket
import sqlite3
from contextlib import closing
from functools import partial

import pytest
from django.conf import settings

from asalto.celery import app
from tests.support.racing import race


def test_it_serves_on_loopback_and_stops_cleanly(site):
    greeting = site.output

    assert greeting.startswith("Asalto is running at http://127.0.0.1:")
    assert site.request("/healthz").json() == {"status": "ok"}
    assert "URLconf" not in site.request("/nothing/").text  # as Django's debug page would say
    assert site.stop(signal.SIGTERM) == 0
    assert site.output == greeting
    assert list(site.cwd.iterdir()) == []


def test_ctrl_c_ends_an_open_event_stream(unstarted_site):
    site = unstarted_site
    site.start("--demo")
    greeting = site.output
    with closing(site.connect()) as connection:
        connection.request("GET", "/live/", headers=site.sign_in(*site.logins[0]))
        stream = connection.getresponse()
        assert stream.headers["Content-Type"] == "text/event-stream"

        assert site.stop() == 0
        assert stream.read().startswith(b"retry:")  # raises if the stream was cut instead of ended
    assert site.output == greeting


@pytest.mark.sqlite
def test_a_stalled_upload_does_not_keep_it_from_stopping(site):
    headers = {
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": "100",
        "Cookie": f"csrftoken={'a' * 32}",
        "Expect": "100-continue",
    }
    with closing(site.connect()) as connection:
        connection.request("POST", "/account/login/", headers=headers)
        assert b"100 Continue" in connection.sock.recv(100)  # the view is now waiting for the body

        assert site.stop() == 0
    assert "Traceback" not in site.output


@pytest.mark.sqlite
def test_a_taken_port_is_named(unstarted_site):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = unstarted_site.run("serve", "--port", str(port))

    assert done.returncode == 1
    assert done.stderr == f"asalto: Port {port} is already in use. Choose another with --port.\n"


def test_every_scheduled_task_exists():
    app.loader.import_default_modules()
    assert {entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()} <= set(app.tasks)


@pytest.mark.sqlite
def test_the_embedded_beat_and_worker_run_the_schedule(unstarted_site, pytestconfig):
    site = unstarted_site
    site.env["DJANGO_SETTINGS_MODULE"] = "tests.asalto.hurried_settings"
    site.env["PYTHONPATH"] = str(pytestconfig.rootpath)
    site.start()

    with closing(sqlite3.connect(site.data_dir / "asalto.sqlite3", timeout=20)) as database:
        with database:
            database.execute("INSERT INTO django_session VALUES ('old', '', '2001-01-01 00:00:00')")
            database.execute("INSERT INTO django_session VALUES ('new', '', '2999-01-01 00:00:00')")

        def sessions():
            return [key for (key,) in database.execute("SELECT session_key FROM django_session")]

        site.wait_until(lambda: "old" not in sessions())
        assert sessions() == ["new"]
        assert database.execute("PRAGMA journal_mode").fetchone() == ("wal",)
    assert site.stop() == 0
    assert "Traceback" not in site.output


@pytest.mark.sqlite
@pytest.mark.before_release
def test_demos_added_at_once_to_a_new_data_directory_are_all_served(unstarted_site):
    site = unstarted_site
    runs = race(*[partial(site.run, "demo", "--json")] * 2)
    site.start()
    runs.append(site.run("demo", "--json"))

    assert [done.stderr for done in runs] == ["", "", ""]
    for demo in (json.loads(done.stdout) for done in runs):
        headers = {"Authorization": f"Bearer {demo['tokens']['gm']}"}
        assert site.request(f"/api/v1/campaigns/{demo['campaign']}/", headers=headers).status == 200


def test_a_printed_demo_login_works_and_a_reset_link_reaches_the_console(unstarted_site, chromium):
    site = unstarted_site
    site.start("--demo")
    username, password = site.logins[0]
    page = chromium.new_page(base_url=site.url, locale="en", java_script_enabled=False)

    page.goto("/account/email/")
    page.get_by_label("Username or email").fill(username)
    page.get_by_label("Password").fill(password)
    page.get_by_role("button", name="Sign in").click()
    page.get_by_label("New email").fill("gm@example.org")
    page.get_by_label("Current password").fill(password)
    page.get_by_role("button", name="Change email").click()
    page.get_by_role("button", name="Sign out").click()

    page.goto("/account/password/reset/")
    page.get_by_label("Email").fill("gm@example.org")
    page.get_by_role("button", name="Request the link").click()
    assert "whoever runs the site" in page.inner_text("main")
    site.wait_until(lambda: "/reset/key/" in site.output)
    page.goto(re.search(r"http://\S+/reset/key/\S+", site.output)[0])
    assert page.inner_text("h1") == "Choose a new password"


@pytest.mark.sqlite
def test_an_unchanged_static_file_is_answered_with_no_body(site):
    """Django's test client drops the body of a 304 by itself, so only a real server shows this."""
    path = re.search(r'rel="stylesheet" href="([^"]+)"', site.request("/account/login/").text)[1]
    headers = {"Accept-Encoding": "gzip", "If-None-Match": site.request(path).headers["ETag"]}

    with closing(site.connect()) as connection:
        for _ in range(2):  # a stray body would make the server drop the connection
            connection.request("GET", path, headers=headers)
            again = connection.getresponse()
            assert (again.status, again.read()) == (304, b"")
    assert "Traceback" not in site.output
