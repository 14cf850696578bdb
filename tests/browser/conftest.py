from contextlib import closing

import pytest
from django.conf import settings

from tests.browser.people import PHONE, Person, screen
from tests.support.site import Site


@pytest.fixture
def person(chromium, site):
    """Makes people, each in a browser profile of their own. None may meet a script or policy error."""
    people = []

    def make(name, *, desktop=False, **options):
        options = {"locale": "es-ES", "base_url": site.url, **screen(desktop=desktop), **options}
        people.append(Person(name, chromium.new_context(**options)))
        return people[-1]

    yield make
    assert [error for one in people for error in one.errors] == []
    assert "Traceback" not in site.output


@pytest.fixture
def demo_table(unstarted_site, chromium):
    """The GM and the two players of `serve --demo`, each on the fight page."""
    unstarted_site.start("--demo")
    people = []
    for username, password in unstarted_site.logins:
        context = chromium.new_context(locale="es-ES", viewport=PHONE, base_url=unstarted_site.url)
        people.append(one := Person(username, context))
        one.sign_in(password)
        one.follow("Emboscada en el vado")
    yield people
    assert [error for one in people for error in one.errors] == []


@pytest.fixture(scope="session")
def shared_site(tmp_path_factory, databases):
    """One server for all of a worker's visits, since starting one takes longer than most of them do."""
    with closing(Site(tmp_path_factory.mktemp("shared"), databases)) as site:
        site.env["ASALTO_SECRET_KEY"] = settings.SECRET_KEY
        yield site


@pytest.fixture
def visit(database_url, table, shared_site, databases, request):
    """Gives members' browsers, on a site that has the rows of a `table` that the test has prepared.

    The ORM cannot be used after that. A test that also asks for `unstarted_site` gets that one to itself.
    """
    own = "unstarted_site" in request.fixturenames
    site = request.getfixturevalue("unstarted_site") if own else shared_site
    people, printed = [], len(site.output) if site.process else 0

    def start(*members, desktop=(), **options):
        sessions = [table.browser(member).cookies["sessionid"].value for member in members]
        if own:
            site.env["DATABASE_URL"] = database_url
            site.env["ASALTO_SECRET_KEY"] = settings.SECRET_KEY
        if not site.process:
            site.start()
        if not own:
            databases.mirror(site)
        for member, session in zip(members, sessions, strict=True):
            context = request.getfixturevalue("chromium").new_context(
                locale="es-ES", base_url=site.url, **screen(desktop=member in desktop), **options
            )
            context.add_cookies([{"name": "sessionid", "value": session, "url": site.url}])
            people.append(Person(member.name, context))
            people[-1].page.goto(table.campaign.get_absolute_url())
        return people

    yield start
    assert [error for one in people for error in one.errors] == []
    assert not people or "Traceback" not in site.output[printed:]
