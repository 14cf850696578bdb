import functools
import gc
from datetime import UTC, datetime

import pytest
import time_machine
from django.core.cache import cache
from django.db import connection
from django.utils import translation
from playwright.sync_api import sync_playwright

from accounts.limiting.rates import forget_local_counts
from tests.support.copied_table import table_in
from tests.support.mail import MailServer
from tests.support.postgres import running_postgres
from tests.support.programs import find_chromium
from tests.support.realtime import RealTime
from tests.support.site import Site, migrate_a_database


def pytest_collection_finish():
    """What is loaded by now lives to the end, so the garbage collector need not walk it again and again."""
    gc.freeze()


@pytest.fixture(autouse=True)
def _forget_the_last_request():
    """The rate limits and the active language would otherwise leak from test to test."""
    cache.clear()
    forget_local_counts()
    translation.deactivate()


@pytest.fixture(autouse=True)
def _report_the_database_of_a_race(request):
    if request.node.get_closest_marker("race"):
        request.node.user_properties.append(("database", connection.vendor))


@pytest.fixture(scope="session")
def postgres_url():
    """The URL of a real, empty PostgreSQL that is thrown away afterward."""
    with running_postgres() as url:
        yield url


@pytest.fixture
def chromium():
    """One per test: while Playwright runs, its event loop makes Django refuse every query in this thread."""
    program = find_chromium()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=program,
            args=[
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-gpu",
                "--no-proxy-server",
            ],
        )
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def migrated_database(tmp_path_factory):
    """Gives the file when called, and makes it only if a test calls."""
    return functools.cache(lambda: migrate_a_database(tmp_path_factory.mktemp("migrated")))


@pytest.fixture
def unstarted_site(tmp_path, migrated_database):
    """For a test that chooses the options or the environment, and then calls `start`."""
    site = Site(tmp_path, migrated_database)
    yield site
    site.kill()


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
