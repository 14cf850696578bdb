import gc
import os
from contextlib import closing
from datetime import UTC, datetime

import pytest
import time_machine
from django.core.cache import cache
from django.db import connection
from django.test import TransactionTestCase
from django.utils import translation

from accounts.limiting.rates import forget_local_counts
from tests.support.chromium import SharedChromium
from tests.support.copied_table import table_in
from tests.support.databases import PostgresServer, SQLiteFiles
from tests.support.mail import MailServer
from tests.support.postgres import running_postgres
from tests.support.realtime import RealTime
from tests.support.redis_server import running_redis
from tests.support.rows import delete_rows
from tests.support.site import Site


def pytest_collection_finish():
    """What is loaded by now lives to the end, so the garbage collector need not walk it again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _forget_the_last_request():
    """The rate limits and the active language would otherwise leak from test to test."""
    cache.clear()
    forget_local_counts()
    translation.deactivate()


@pytest.fixture(scope="session")
def databases(tmp_path_factory):
    if connection.vendor == "postgresql":
        return PostgresServer(os.environ["DATABASE_URL"])
    return SQLiteFiles(tmp_path_factory.mktemp("databases"))


@pytest.fixture(scope="session")
def django_db_setup(django_test_environment, django_db_blocker, databases):
    """In place of pytest-django's, which migrates for each worker of each run."""
    name = connection.settings_dict["NAME"] = databases.create()
    with pytest.MonkeyPatch.context() as patch:
        # Django's flush empties every table, and then makes all the permissions again.
        patch.setattr(TransactionTestCase, "_fixture_teardown", lambda _: delete_rows())
        yield
    with django_db_blocker.unblock():
        connection.close()
    databases.drop(name)


@pytest.fixture
def database_url(transactional_db, databases):
    """The `DATABASE_URL` with which another process shares the test's database."""
    return databases.url(connection.settings_dict["NAME"])


@pytest.fixture(scope="session")
def postgres_url():
    """The URL of a real, empty PostgreSQL that is thrown away afterward."""
    with running_postgres() as url:
        yield url


@pytest.fixture(scope="session")
def shared_chromium():
    with closing(SharedChromium()) as shared:
        yield shared


@pytest.fixture
def chromium(shared_chromium):
    """A browser with no profile open. While a test has it, Django refuses every query in this thread."""
    with shared_chromium.lent() as browser:
        yield browser


@pytest.fixture
def unstarted_site(tmp_path, databases):
    """For a test that chooses the options or the environment, and then calls `start`."""
    with closing(Site(tmp_path, databases)) as site:
        yield site


@pytest.fixture
def site(unstarted_site):
    """A real `asalto serve`, on a free port, with a data directory of its own."""
    unstarted_site.start()
    return unstarted_site


@pytest.fixture
def table(db, request):
    """In NSd20, unless a test parametrizes it, indirectly, with another rule set."""
    with translation.override("en"):
        yield table_in(getattr(request, "param", "nsd20"))


@pytest.fixture
def redis(tmp_path):
    with running_redis(tmp_path) as server:
        yield server


@pytest.fixture
def smtp(settings):
    server = MailServer()
    settings.HAS_MAIL_SERVER = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = "127.0.0.1", server.port, 120
    settings.EMAIL_LINKS_URL = "https://asalto.example.org"
    server.start()
    yield server
    server.stop()


@pytest.fixture
def realtime(db):
    """Ask for it before `table`, and the fight begins on a Monday at noon, UTC."""
    with time_machine.travel(datetime(2027, 1, 11, 12, tzinfo=UTC), tick=False) as traveler:
        yield RealTime(traveler)
