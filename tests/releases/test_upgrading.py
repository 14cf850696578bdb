"""A database of each earlier release, as `keep.py` left it, goes on working in this one."""

import lzma
import sqlite3
from contextlib import closing
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import connection
from django.urls import reverse

from combat.actions.undoing import undo_round
from tests.releases.keep import FOLDER, PROSE
from tests.support.crawling import everything, one_of_each
from tests.support.table import Table

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]

RELEASES = sorted(file.name.removesuffix(".sqlite3.xz") for file in FOLDER.glob("*.sqlite3.xz"))


@pytest.fixture(params=RELEASES)
def old_database(request, tmp_path, settings, django_db_blocker):
    """Takes the place of the test database."""
    file = tmp_path / "asalto.sqlite3"
    file.write_bytes(lzma.decompress((FOLDER / f"{request.param}.sqlite3.xz").read_bytes()))
    if (backup := FOLDER / f"{request.param}.backup.zip").exists():
        settings.MEDIA_ROOT = tmp_path / "uploads"
        with ZipFile(backup) as archive:
            archive.extractall(tmp_path, [one for one in archive.namelist() if one.startswith("uploads/")])

    def connect_to(name):
        connection.close()
        connection.settings_dict["NAME"] = name
        ContentType.objects.clear_cache()

    usual = connection.settings_dict["NAME"]
    with django_db_blocker.unblock():
        connect_to(file)
        yield file
        connect_to(usual)


def ask(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchall()


def row_counts(file):
    names = ask(file, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: ask(file, f'SELECT count(*) FROM "{name}"')[0][0] for (name,) in names}


def kept_tables(file):
    tables = {}
    for system, part, model, pk in ask(file, "SELECT * FROM kept_cast"):
        table = tables.setdefault(system, Table.__new__(Table))
        setattr(table, part, apps.get_model(model).objects.get(pk=pk))
    return tables


def test_it_migrates_and_every_page_opens_and_the_fights_go_on(old_database, subtests):
    before = row_counts(old_database)
    call_command("migrate", verbosity=0)
    after = row_counts(old_database)
    assert [name for name, count in before.items() if after.get(name, 0) < count] == []

    tables = kept_tables(old_database)
    assert tables.keys() >= {"edad_de_piedra", "nsd20", "valle"}
    for system, table in tables.items():
        with subtests.test(system):
            about = "" if system == "nsd20" else "encounter_id"
            values = one_of_each(table) | {"character_id": [table.hero.pk, table.foe.pk]}
            fight = reverse("fight", args=[table.encounter.pk])
            assert table.hero.name in table.read(table.player, fight)
            assert table.lurker.name in str(everything(table, table.gm, values=values, about=about))
            seen = table.read(table.player, fight) + table.read(table.player, table.encounter.scene)
            assert PROSE in table.read(table.player, table.encounter.scene)
            assert table.lurker.name not in seen

            conditions = table.conditions()
            assert table.round == 2
            table.resolve()
            assert table.round == 3
            assert table.hero.name in table.read(table.player, fight)

            undo_round(table.gm, table.encounter, 2)
            load = table.campaign.ruleset.condition_type.load
            assert all(load(now) == load(conditions[key]) for key, now in table.conditions().items())
            undo_round(table.gm, table.encounter, 1)  # from what the old release stored
            assert table.round == 1
