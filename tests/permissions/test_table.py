"""Holds every route, method and role to table.txt."""

from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pytest
from django.db import connection, transaction
from django.template.backends.django import Template
from django.urls import resolve

from accounts.refusals import Forbidden
from tests.permissions.requests import REFUSED_AS_INVALID, arrange, body_for
from tests.permissions.world import ROLES, World, every_route
from tests.support.rows import read_rows

METHODS = ("GET", "POST", "PATCH", "DELETE")
ANYONE = set(ROLES)
ALLOWED = {
    "anyone": ANYONE,
    "user": ANYONE - {"anonymous"},
    "invitee": ANYONE - {"removed"},
    "invited": ANYONE - {"removed", "anonymous"},
    "member": {"gm", "owner", "player", "spectator"},
    "writer": {"gm", "owner", "player"},
    "owner": {"gm", "owner"},
    "gm": {"gm"},
    "self": {"owner"},
    "operator": {"operator"},
    "nobody": set(),
}
STRANGERS = ("outsider", "removed", "rival", "operator")
SIGN_IN = ("/account/login/", "/admin/login/")
PARTS = 2
# Where a signed-out sender's form waits, and where a token's last use is noted.
BOOKKEEPING = ("django_session", "accounts_grant")


def read_table():
    lines = [one.split() for one in Path(__file__).with_name("table.txt").read_text().splitlines()]
    return {one[-1]: dict(zip(METHODS, one[:-1], strict=True)) for one in lines if one and one[0] != "#"}


TABLE = read_table()


def test_the_table_has_every_route_and_no_other():
    assert set(every_route()) == set(TABLE)


@contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def stored():
    return {name: sorted(map(repr, rows)) for name, rows in read_rows().items() if name not in BOOKKEEPING}


class Doorman:
    def __init__(self, world, monkeypatch):
        self.world, self.forbidden, self.wrote = world, False, False
        monkeypatch.setattr(Forbidden, "__init__", self._noting(Forbidden.__init__))
        # What a page says is for other tests, and rendering it is much of the time.
        monkeypatch.setattr(Template, "render", lambda *_, **__: "")

    def _noting(self, init):
        """A button tells of a refusal in a message and redirects, as it does when it succeeds."""

        def note(*args, **kwargs):
            self.forbidden = True
            init(*args, **kwargs)

        return note

    def _watch(self, execute, sql, *rest):
        reads = sql.startswith(("SELECT", "SAVEPOINT", "RELEASE", "ROLLBACK"))
        self.wrote |= not reads and not any(one in sql for one in BOOKKEEPING)
        return execute(sql, *rest)

    def ask(self, role, method, url, body):
        """The status, whether a guard turned them away, and whether anything stored changed."""
        self.forbidden = self.wrote = False
        with undone():
            with connection.execute_wrapper(self._watch):
                answer = self.world.ask(role, method, url, body)
            status = answer.status_code
            sent_away = answer.get("Location", "").startswith(SIGN_IN)
            refused = self.forbidden or sent_away or status in (401, 403, 404)
            after = stored() if self.wrote and (refused or status >= 400) else None
        return status, refused, after is not None and after != stored()

    def faults(self, route, method, rule, blanks):
        body = partial(body_for, self.world, route, blanks) if method == "POST" else dict
        by_choice = route.endswith(REFUSED_AS_INVALID)
        for role in ROLES:
            status, refused, changed = self.ask(role, method, self.world.address(route, **blanks), body())
            refused |= by_choice and status == 400
            said = f"{method} {route}: {role} got {status}"
            if refused == (role in ALLOWED[rule]) or status == 405 or status >= 500:
                yield f"{said}, and was {'refused' if refused else 'let in'}"
            elif changed:
                yield f"{said}, but something changed"
            elif role in STRANGERS and rule in ("member", "writer", "owner", "gm") and status != 404:
                yield f"{said}, which tells that it exists"
        if grafts := self.world.grafts(route, blanks):
            grafted, missing = grafts
            status = self.ask("rival", method, grafted, body())[0]
            if self.wrote or (status != 404 and status != self.ask("rival", method, missing, body())[0]):
                yield f"{method} {route}: to a rival, this campaign's row is not as a missing one ({status})"

    def other_faults(self, route, rules, blanks):
        """A page that takes a GET takes any method but POST as one, behind the same guard."""
        url = self.world.address(route, **blanks)
        if view := getattr(resolve(url).func, "cls", None):
            if set(view().allowed_methods) - {"HEAD", "OPTIONS"} != {m for m in METHODS if rules[m] != "-"}:
                yield f"{route} takes {view().allowed_methods}"
            return
        for method in ("GET", "POST"):
            if rules[method] == "-" and self.ask("gm", method, url, {})[0] != 405:
                yield f"{route} takes {method}"
        # The nearest to being let in.
        if role := next((one for one in ROLES[::-1] if one not in ALLOWED.get(rules["GET"], ())), None):
            status, refused, changed = self.ask(role, "DELETE", url, {})
            if changed or not (refused or status in (400, 405)):
                yield f"DELETE {route}: {role} got {status}"


@pytest.mark.slow
@pytest.mark.sqlite
@pytest.mark.parametrize("part", range(PARTS))
def test_each_route_lets_in_those_whom_the_table_names_and_no_others(table, monkeypatch, settings, part):
    settings.ACCOUNT_RATE_LIMITS = False
    doorman, faults = Doorman(World(table), monkeypatch), []
    for route, rules in list(TABLE.items())[part::PARTS]:
        with undone():
            blanks = arrange(doorman.world, route)
            for method, rule in rules.items():
                faults += doorman.faults(route, method, rule, blanks) if rule != "-" else ()
            faults += doorman.other_faults(route, rules, blanks)
    assert not faults, "\n".join(faults)
