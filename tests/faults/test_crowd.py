import os

import pytest
from django.db.utils import ConnectionHandler

from asalto import environment
from tests.faults.crowd import Crowd

STEPS = int(os.environ.get("CROWD_STEPS", "2"))


@pytest.mark.slow
@pytest.mark.django_db(transaction=True)
@pytest.mark.both_databases
def test_fifty_clients_on_two_processes_lose_nothing_and_double_nothing(table, processes):
    crowd = Crowd(table)
    sites = [processes.web(), processes.web()]
    crowd.play(sites, 50, keep_on=lambda step: step < STEPS)
    for site in sites:
        site.kill()  # what was acknowledged needs no clean exit
        assert "ERROR" not in site.output  # nor did its sweeps meet a deadlock
    assert set(crowd.statuses) <= {200, 201, 409}
    crowd.assert_each_acknowledged_write_is_there_once()


@pytest.mark.sqlite
def test_sqlite_syncs_its_log_at_every_commit(db, tmp_path, monkeypatch):
    monkeypatch.delenv("DATABASE_URL", raising=False)
    database = ConnectionHandler({"default": environment.database(tmp_path)})["default"]
    with database.cursor() as cursor:
        found = [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")]
    database.close()
    assert found == ["wal", 2]  # 2 is FULL
