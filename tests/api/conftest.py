import sqlite3
from contextlib import closing

import pytest
from django.db import connection


@pytest.fixture
def serve(transactional_db, unstarted_site):
    """Call it to give a real server the test's rows, and again to undo whatever it has done to them."""
    if connection.vendor != "sqlite":
        pytest.skip("The site is given the SQLite test database")

    def give():
        if not unstarted_site.process:
            unstarted_site.start()
        with closing(sqlite3.connect(unstarted_site.data_dir / "asalto.sqlite3", timeout=60)) as theirs:
            connection.connection.backup(theirs)
        return unstarted_site

    return give
