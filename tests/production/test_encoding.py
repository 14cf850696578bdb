import os
import subprocess
import sys

import psycopg
import pytest

pytestmark = pytest.mark.sqlite  # it has a PostgreSQL of its own, so one run is enough


@pytest.mark.before_release
def test_a_database_not_in_utf8_is_refused_while_empty_and_warned_of_once_in_use(postgres_url, tmp_path):
    with psycopg.connect(postgres_url, autocommit=True) as server:
        server.execute("CREATE DATABASE plain ENCODING 'SQL_ASCII' TEMPLATE template0 LOCALE_PROVIDER libc")
    url = postgres_url.rpartition("/")[0] + "/plain"
    env = os.environ | {
        "DATABASE_URL": url,
        "ASALTO_DATA_DIR": str(tmp_path),
        "DJANGO_SETTINGS_MODULE": "asalto.settings",
    }

    def run(code):
        return subprocess.run([sys.executable, "-c", code], env=env, capture_output=True, text=True)

    refused = run("from asalto.cli import main; main(['demo'])")
    assert refused.returncode == 1
    assert refused.stderr.startswith("asalto: The database plain is encoded in SQL_ASCII")
    assert "--encoding UTF8" in refused.stderr

    with psycopg.connect(url) as database:  # which would fail if the refusal had migrated
        database.execute("CREATE TABLE django_migrations ()")
    warned = run("from asalto.startup import check_encoding, load; load(); check_encoding()")
    assert warned.returncode == 0
    assert "SQL_ASCII" in warned.stderr
    assert "asalto backup" in warned.stderr
