"""The two commands, as an operator runs them, beside real servers."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, time, timedelta
from threading import Event

import pytest
from django.contrib.admin.models import CHANGE, LogEntry
from django.contrib.auth.hashers import PBKDF2PasswordHasher
from django.contrib.auth.models import Group, Permission
from django.db import connection
from django.urls import reverse

from accounts.models import User
from accounts.tokens import issue_token
from asalto.backup.restoring import restore
from asalto.backup.saving import back_up
from campaign.models import Campaign, Character, Entry
from combat.models import Encounter, Round
from story.models import Post
from tests.asalto.planting import plant
from tests.support.archives import live_in
from tests.support.backups import alike, files_in, own_site, rows_in_postgres, rows_in_sqlite
from tests.support.databases import PostgresServer
from tests.support.site import Site
from tests.support.table import Table

PASSWORD = "a horse, a battery"


def succeed(site, *args):
    done = site.run(*args)
    assert (done.returncode, done.stderr) == (0, ""), done.stdout
    return done.stdout


def call(site, token, path, body=None):
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    method, body = ("POST", json.dumps(body)) if body else ("GET", None)
    return site.request(f"/api/v1/{path}/", method=method, body=body, headers=headers)


def session_of(table, who):
    return {"Cookie": f"sessionid={table.browser(who).cookies['sessionid'].value}"}


@pytest.mark.rather_on_postgres
def test_a_running_site_is_restored_and_then_backed_up_while_a_client_writes(table, site, here, file):
    token, session, scene = issue_token(table.gm.user), session_of(table, table.gm), table.encounter.scene
    back_up(file)
    picture, posts = table.picture.get_absolute_url(), f"scenes/{scene.pk}/posts"
    assert site.request(picture, headers=session).status == 302
    assert "1 upload." in succeed(site, "restore", file)
    assert site.request(picture, headers=session).body == table.picture.file.read()  # so it has the key

    acknowledged, enough = [], Event()

    def keep_writing():
        while not enough.wait(0.05):
            reply = call(site, token, posts, {"text": f"Line {len(acknowledged)}"})
            assert reply.status == 201, reply.text
            acknowledged.append(reply.json()["id"])

    with ThreadPoolExecutor(1) as pool:
        writer = pool.submit(keep_writing)
        try:
            site.wait_until(lambda: acknowledged or writer.done())
            before = len(acknowledged)
            succeed(site, "backup", file)
            after = len(acknowledged)
            site.wait_until(lambda: len(acknowledged) > after + 1 or writer.done())
        finally:
            enough.set()
        writer.result()

    restore(file, replace=True)
    kept = [str(one.pk) for one in Post.objects.filter(text__startswith="Line ")]
    assert before <= len(kept) < len(acknowledged)
    assert kept == acknowledged[: len(kept)]
    assert Campaign.objects.get().revision == Entry.objects.count() == Entry.objects.first().number

    with closing(site.connect()) as page:
        page.request("GET", reverse("campaign_stream", args=[table.campaign.pk]), headers=session)
        stream = page.getresponse()
        assert stream.status == 200
        succeed(site, "restore", "--replace", file)
        assert call(site, token, f"posts/{acknowledged[-1]}").status == 404
        assert stream.read().startswith(b"retry")  # it has ended, so the page connects again
    assert call(site, token, f"posts/{kept[-1]}").status == 200
    assert call(site, token, posts, {"text": "Again"}).status == 201
    assert "Traceback" not in site.output


def fill(table):
    """Something in the tables that play leaves empty, and values that a careless copy would round."""
    plant(table)
    other = live_in(Table("valle"))
    user, group = table.gm.user, Group.objects.create(name="Ñ\t\\N\n\u2028🎲")
    user.password = PBKDF2PasswordHasher().encode(PASSWORD, "salt" * 6, iterations=1)
    user.last_login = datetime(2026, 3, 29, 1, 59, 59, 999_999, UTC)
    user.save()
    user.groups.add(group)
    group.permissions.add(Permission.objects.first())
    user.user_permissions.add(Permission.objects.last())
    LogEntry.objects.log_actions(user.pk, User.objects.filter(pk=user.pk), CHANGE)
    Character.objects.filter(pk=other.hero.pk).update(money="1234567.89")
    Encounter.objects.filter(pk=other.encounter.pk).update(
        began_at=2**63 - 1, deadline_time=time(23, 59, 1, 7)
    )
    Round.objects.filter(encounter=other.encounter).update(time_left=timedelta(days=40, microseconds=1))
    odd = {"z": 2**70, "a": [0.1, None, "", "\\u0000"]}
    Entry.objects.filter(pk=other.campaign.entries.last().pk).update(data=odd)


@pytest.mark.sqlite
def test_a_site_moves_to_postgresql_and_back_whole(table, here, file, postgres_url, databases, tmp_path):
    fill(table)
    token, session = issue_token(table.gm.user), session_of(table, table.gm)
    rows, uploads = rows_in_sqlite(connection.settings_dict["NAME"]), files_in(here / "uploads")
    assert len(uploads) == 3
    back_up(file)

    with own_site(databases, tmp_path / "copy"):
        restore(file)
        assert rows_in_sqlite(connection.settings_dict["NAME"]) == rows  # to the letter, JSON included

    with closing(Site(tmp_path, PostgresServer(postgres_url))) as moved:
        succeed(moved, "restore", file)
        assert alike(rows_in_postgres(moved.env["DATABASE_URL"])) == alike(rows)
        assert files_in(moved.data_dir / "uploads") == uploads
        succeed(moved, "backup", file)

        moved.start()
        fight = table.encounter.get_absolute_url()
        assert table.encounter.name in moved.request(fight, headers=session).text
        session = moved.sign_in(table.gm.user.username, PASSWORD)
        assert table.encounter.name in moved.request(fight, headers=session).text
        reply = call(moved, token, f"encounters/{table.encounter.pk}/resolve", {"round": 2})
        assert reply.status == 200, reply.text

    with own_site(databases, tmp_path / "back") as back:
        restore(file)
        assert alike(rows_in_sqlite(connection.settings_dict["NAME"])) == alike(rows)
        assert files_in(back / "uploads") == uploads
        assert (back / "secret_key").read_bytes() == (here / "secret_key").read_bytes()
        table.resolve()
        assert table.round == 3
