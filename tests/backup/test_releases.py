"""A backup of each earlier release restores in this one, on either database."""

import lzma

import pytest
from django.contrib.auth.models import Permission
from django.db.migrations.loader import MigrationLoader

from asalto.backup.noticing import notice_restore
from asalto.backup.restoring import restore
from asalto.backup.schema import Schema
from campaign.models import Campaign, Role
from tests.releases.keep import FOLDER, PROSE
from tests.support.backups import rows_here
from tests.support.table import Table

pytestmark = pytest.mark.slow

NONE_KEPT = pytest.param(None, marks=pytest.mark.skip(reason="no release has kept a backup yet"))


def restore_and_play(file):
    manifest, permissions = restore(file), set(Permission.objects.values_list("codename", flat=True))
    notice_restore()  # or the sessions made below would be signed with the former key
    now = rows_here()
    assert [name for name, one in manifest.tables.items() if len(now.get(name, ())) < one.rows] == []
    assert Schema.of_the_site().migrations >= MigrationLoader(None).graph.nodes.keys()
    assert "view_webhook" in permissions
    assert {one.system for one in Campaign.objects.all()} >= {"edad_de_piedra", "nsd20", "valle"}
    for campaign in Campaign.objects.all():
        table = Table.__new__(Table)
        table.gm, table.encounter = campaign.members.get(role=Role.GM), campaign.encounters.get()
        assert PROSE in table.read(table.gm, table.encounter.scene)
        table.resolve()
        assert table.round == 3
        assert all(one.file.size == one.size for one in campaign.pictures.all())


@pytest.mark.parametrize("name", sorted(one.name for one in FOLDER.glob("*.backup.zip")) or [NONE_KEPT])
@pytest.mark.both_databases
def test_a_kept_backup_restores_and_its_fights_go_on(here, name):
    restore_and_play(FOLDER / name)


@pytest.mark.rather_on_postgres
@pytest.mark.before_release
def test_the_oldest_database_is_backed_up_as_it_is_and_migrated_when_restored(here, file, unstarted_site):
    old = unstarted_site.cwd / "old.sqlite3"
    old.write_bytes(lzma.decompress((FOLDER / "0.1.0.sqlite3.xz").read_bytes()))
    unstarted_site.env["DATABASE_URL"] = f"sqlite:///{old}"
    assert unstarted_site.run("backup", file).returncode == 0
    assert b"story_post" not in old.read_bytes() + file.read_bytes()
    restore_and_play(file)


def test_every_migration_can_run_backward_and_inside_a_restores_transaction():
    for key, migration in MigrationLoader(None).graph.nodes.items():
        assert migration.atomic, key
        assert all(operation.reversible for operation in migration.operations), key
