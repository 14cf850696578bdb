import json
import resource
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest
from django.db import connection, connections

from accounts.models import User
from accounts.refusals import Refusal
from asalto.backup import rows
from asalto.backup.commands import back_up_to
from asalto.backup.saving import back_up
from campaign.models import Picture
from tests.support.archives import parts_of
from tests.support.backups import own_site, rows_here


@contextmanager
def in_mid_backup(monkeypatch, act):
    """Another connection acts once, after the first table is read."""
    dump, acts = rows.dump, [act]

    def dump_then_act(*args):
        yield from dump(*args)
        if acts:
            with ThreadPoolExecutor(1) as pool:
                pool.submit(acts.pop()).result()
                pool.submit(connections.close_all)

    monkeypatch.setattr(rows, "dump", dump_then_act)
    yield
    assert not acts


def test_it_holds_every_table_and_upload_of_one_moment_and_stops_no_writer(table, here, file, monkeypatch):
    before = {name: len(found) for name, found in rows_here().items()}
    with in_mid_backup(monkeypatch, lambda: table.write(table.gm, table.encounter.scene, "Too late")):
        manifest = back_up(file)
    parts = parts_of(file.read_bytes())
    assert {name: one.rows for name, one in manifest.tables.items()} == before
    assert len(rows_here()["story_post"]) == before["story_post"] + 1
    assert parts[f"uploads/{table.picture.file.name}"] == table.picture.file.read()
    assert parts["secret_key"] == (here / "secret_key").read_bytes()
    assert file.stat().st_mode & 0o777 == 0o600
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.sqlite
def test_it_starts_over_if_an_upload_is_purged_under_it(table, file, monkeypatch):
    with in_mid_backup(monkeypatch, lambda: Picture.objects.all().delete()):
        manifest = back_up(file)
    assert (manifest.tables["campaign_picture"].rows, manifest.missing_uploads) == (0, [])


@pytest.mark.sqlite
def test_a_good_backup_is_never_replaced_by_a_worse_one(table, file, databases, tmp_path, capsys):
    back_up(file)
    good = file.read_bytes()

    def refused(why):
        with pytest.raises(Refusal, match=why):
            back_up(file)
        assert (list(file.parent.iterdir()), file.read_bytes()) == ([file], good)

    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(good) // 2, usual[1]))  # a disk that fills up halfway
    try:
        refused("Cannot write .*: File too large")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, usual)
    with own_site(databases, tmp_path / "wrong"):
        refused("it has accounts, and the database .* has none")
    table.picture.file.storage.delete(table.picture.file.name)
    refused(f"{table.picture.file.name}, which is missing")

    back_up_to(file.with_name("other.zip"))
    assert f"{table.picture.file.name} was missing" in capsys.readouterr().err


@pytest.mark.sqlite
def test_it_replaces_nothing_but_a_backup(here):
    key = (here / "secret_key").read_bytes()
    for path, why in {here / "secret_key": "not a backup", here: "regular", here / "no/x": "No such"}.items():
        with pytest.raises(Refusal, match=why):
            back_up(path)
    assert (here / "secret_key").read_bytes() == key


def test_a_database_with_no_site_or_a_newer_one_is_refused(here, file):
    with connection.cursor() as cursor:
        cursor.execute("UPDATE django_migrations SET name = '9999_later' WHERE name = '0004_grants'")
        with pytest.raises(Refusal, match=r"newer Asalto .*accounts\.9999_later"):
            back_up(file)
        cursor.execute("DROP TABLE django_migrations")
    with pytest.raises(Refusal, match="There is no site"):
        back_up(file)
    assert not file.exists()


@pytest.mark.sqlite
def test_a_key_that_the_operator_sets_stays_out(here, file, settings, monkeypatch, capsys):
    settings.SECRET_KEY = "the operator's"
    monkeypatch.setenv("ASALTO_SECRET_KEY", settings.SECRET_KEY)
    User.objects.create_user("ana")
    back_up_to(file)
    parts = parts_of(file.read_bytes())
    assert "secret_key" not in parts
    assert not any(b"the operator's" in part for part in parts.values())
    assert json.loads(parts["manifest.json"])["tables"]["accounts_user"]["rows"] == 1
    assert "ASALTO_SECRET_KEY is not in it" in capsys.readouterr().out
