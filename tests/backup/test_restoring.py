import json
from datetime import timedelta
from pathlib import Path

import pytest
import time_machine
from django.contrib.auth.models import Group
from django.core.cache import caches
from django.db import connection
from django.utils import timezone

from accounts.models import User
from accounts.refusals import Refusal
from asalto.backup.commands import restore_from
from asalto.backup.noticing import notice_restore
from asalto.backup.restoring import restore
from asalto.backup.saving import back_up
from campaign import lately
from combat.tasks import resolve_ready_rounds
from notify.mail.sending import due_notices
from tests.support.archives import add_picture, packed, parts_of, rows_in, whole, with_rows
from tests.support.backups import everything_here, files_in, own_site, rows_here
from webhooks.actions.keeping import add_webhook, send_test
from webhooks.outbox import due_webhooks


def refused(file, why, **options):
    before = everything_here()
    with pytest.raises(Refusal, match=f"nothing was changed.*{why}"):
        restore(file, **{"replace": True, **options})
    assert everything_here() == before


def with_cell(parts, table, column, value):
    rows = rows_in(parts, table)
    rows[-1][json.loads(parts["manifest.json"])["tables"][table]["columns"].index(column)] = value
    return packed(with_rows(parts, table, rows))


@pytest.mark.sqlite
def test_a_site_with_data_is_replaced_only_when_told_and_then_wholly(table, here, file, settings):
    back_up(file)
    before = rows_here(), files_in(here / "uploads")
    add_picture(table.gm)
    table.picture.delete()
    table.resolve()
    refused(file, "--replace", replace=False)

    notice_restore()
    for cache in caches.all():
        cache.set("revision-7", "of the site that is about to go")
    page_began = lately.mark()
    restore(file, replace=True)
    assert (rows_here(), files_in(here / "uploads")) == before
    notice_restore()
    assert [alias for alias in settings.CACHES if caches[alias].get("revision-7")] == []
    assert lately.missed(page_began, [])


@pytest.mark.slow
@pytest.mark.sqlite
def test_a_file_that_is_not_a_sound_backup_changes_nothing(table, file, subtests):
    manifest, good = back_up(file), file.read_bytes()
    parts, later = parts_of(good), [*manifest.migrations, ["combat", "9999_later"]]
    users, middle = "tables/accounts_user.jsonl", good.index(b"tables/combat_round.jsonl") + 80
    unsafe = ["uploads/../secret_key", "uploads//x", "/x", "uploads/C:/x", "uploads/..\\x"]
    for why, content in [
        ("cut short", b""),
        ("cut short", good[:-40]),
        ("combat_round.jsonl'", good[:middle] + bytes([good[middle] ^ 1]) + good[middle + 1 :]),
        ("use `asalto import`", whole(table.campaign)),
        (r"newer Asalto \(9.0\)", packed(parts, version=2, asalto="9.0", tables="of another shape")),
        ("newer Asalto .*combat.9999_later", packed(parts, migrations=later)),
        ("manifest cannot be read", packed(parts, tables=3)),
        ("not those that its migrations make", packed(parts, tables={})),
        ("does not match its checksum", packed({**parts, users: b""}, reseal=False)),
        ("it lacks", packed({name: part for name, part in parts.items() if name != users})),
        ("does not list", packed({**parts, "uploads/x": b""}, reseal=False)),
        ("secret key is empty", packed({**parts, "secret_key": b"\n"})),
        ("accounts_user has 0 rows", packed({**parts, users: b""})),
        ("of accounts_user cannot be read", with_cell(parts, "accounts_user", "date_joined", "Monday")),
        *[("not a safe path", packed({**parts, name: b"x"})) for name in unsafe],
    ]:
        with subtests.test(why):
            file.write_bytes(content)
            refused(file, why)
    refused(file.with_name("absent"), "No such file")


def test_what_the_database_refuses_is_named_and_changes_nothing(table, file):
    back_up(file)
    parts = parts_of(file.read_bytes())
    Group.objects.create(name="after the backup")
    cases = [
        ("campaign_picture", "campaign_id", "0" * 32, "campaign_picture"),
        ("campaign_picture", "width", -1, f"row {table.picture.pk.hex[:8]}.* of campaign_picture"),
    ]
    if connection.vendor == "postgresql":
        cases += [
            ("accounts_user", "language", "x" * 11, "of accounts_user: value too long"),
            ("accounts_user", "first_name", "a\0b", "of accounts_user, column first_name"),
            ("campaign_entry", "data", '{"a": "\\u0000"}', "of campaign_entry: unsupported Unicode"),
            ("campaign_picture", "size", 2**40, "of campaign_picture: .*out of range"),
        ]
    for *cell, why in cases:
        file.write_bytes(with_cell(parts, *cell))
        refused(file, why)


@pytest.mark.sqlite
def test_a_full_disk_changes_nothing(table, file, databases, tmp_path):
    table.write(table.gm, table.encounter.scene, "Long " * 3000)
    back_up(file)
    with own_site(databases, tmp_path / "small"):
        User.objects.create_user("ana")
        with connection.cursor() as cursor:
            cursor.execute("VACUUM")
            cursor.execute("PRAGMA max_page_count = 1")  # which SQLite takes as "no more than it has"
        refused(file, "disk is full")


@pytest.mark.sqlite
def test_files_that_were_moved_in_go_back_if_the_restore_then_fails(table, here, file):
    back_up(file)
    more = {"uploads/new": b"x", "secret_key": b"another"}
    file.write_bytes(packed({**parts_of(file.read_bytes()), **more, "uploads/new/inside": b"x"}))
    Path(table.picture.file.path).write_bytes(b"not as in the backup")
    table.resolve()
    refused(file, "File exists")


def test_new_rows_take_ids_past_the_restored_ones(here, file, databases, tmp_path):
    Group.objects.create(pk=500, name="old")
    back_up(file)
    with own_site(databases, tmp_path / "other"):
        restore(file)
        assert Group.objects.create(name="new").pk == 501


def test_what_was_unsent_goes_out_unless_dropped_and_a_missed_deadline_moves(table, file):
    table.set_tempo(deadline_hours=24)
    send_test(table.gm, add_webhook(table.gm, url="https://hooks.invalid/", language="en").pk)
    table.write(table.gm, table.encounter.scene, "Well?", awaits=[table.hero])
    resolve_ready_rounds()
    back_up(file)
    with time_machine.travel(timezone.now() + timedelta(days=10)):
        restore(file, replace=True)
        assert (due_notices().exists(), due_webhooks().exists()) == (True, True)
        restore(file, replace=True, drop_unsent=True)
        assert (due_notices().exists(), due_webhooks().exists()) == (False, False)
        resolve_ready_rounds()
        assert table.round == 1
        assert table.battle().round.deadline > timezone.now()


@pytest.mark.sqlite
def test_a_key_that_the_operator_sets_is_left_alone_with_a_warning(here, file, settings, monkeypatch, capsys):
    back_up(file)
    (here / "secret_key").write_text("unused")
    settings.SECRET_KEY = "the operator's"
    monkeypatch.setenv("ASALTO_SECRET_KEY", settings.SECRET_KEY)
    restore_from(file, replace=False, drop_unsent=False)
    assert (settings.SECRET_KEY, (here / "secret_key").read_text()) == ("the operator's", "unused")
    assert "everyone is signed out. To avoid it, unset ASALTO_SECRET_KEY" in capsys.readouterr().err
