"""Schemathesis against a real server. docs/testing.md tells how to make other runs."""

import os
import re
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from zlib import crc32

import pytest
from django.db import connection

from accounts.tokens import issue_token
from tests.api.fuzzing import Rows, confined, draw, furnish, narrowed, tamed
from tests.support.rest import SYSTEMS

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 4))  # that fit the schema, and half as many that do not
SEED = int(os.environ.get("FUZZ_SEED", 9))
ONLY = os.environ.get("FUZZ_ONLY", "")
EVERY_GAME = bool(os.environ.get("FUZZ_EVERY_GAME"))


class Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        self.send_response(204)
        self.end_headers()


@pytest.fixture
def receiver():
    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_no_generated_url_is_left_in_a_request():
    body = {"url": "https://a.example/", "hooks": [{"url": ["b.example"], "name": "x"}]}
    assert confined(body, "here") == {"url": "here", "hooks": [{"url": "here", "name": "x"}]}


def system_for(label):
    """Each operation meets one rule set in a run: another on the other database, or with the next seed."""
    return SYSTEMS[(crc32(label.encode()) + SEED + (connection.vendor == "sqlite")) % len(SYSTEMS)]


@pytest.mark.slow
@pytest.mark.parametrize(
    "table", [pytest.param(SYSTEMS[0], marks=pytest.mark.rather_on_postgres), *SYSTEMS[1:]], indirect=True
)
def test_no_request_gets_a_500_or_an_answer_outside_the_schema(serve, table, unstarted_site, receiver):
    import schemathesis  # it takes a second, which only this test should pay
    from schemathesis.errors import FailureGroup

    assert unstarted_site.env["ASALTO_WEBHOOKS_OFF"] == "1"
    unstarted_site.env["ASALTO_NO_RATE_LIMITS"] = "1"
    rows, system = Rows(table, furnish(table, receiver)), table.campaign.system
    tokens = {who: issue_token(getattr(table, who).user) for who in ("gm", "player")}
    site = serve()
    document = narrowed(site.request("/api/v1/schema/").json(), system)
    checks = [
        schemathesis.checks.not_a_server_error,
        schemathesis.checks.status_code_conformance,
        schemathesis.checks.content_type_conformance,
        schemathesis.checks.response_headers_conformance,
        schemathesis.checks.response_schema_conformance,
    ]
    modes, statuses, failures = schemathesis.GenerationMode, {who: defaultdict(list) for who in tokens}, {}

    def send(case, who):
        headers = {"Authorization": f"Bearer {tokens[who]}"}
        case.body, case.query = confined(case.body, receiver), confined(case.query, receiver)
        answer = case.call(site.url, headers=headers, timeout=120, allow_redirects=False)
        statuses[who][case.operation.label].append(answer.status_code)
        try:
            case.validate_response(answer, checks=checks, headers=headers)
        except FailureGroup as failure:
            failures.setdefault(f"{case.operation.label} as the {who}", failure.message)
        if answer.status_code < 300 and case.method.upper() != "GET":
            serve()  # so that a deletion leaves the next request something to work on
        return answer.status_code

    for found in schemathesis.openapi.from_dict(document).get_all_operations():
        label, path = (operation := found.ok()).label, operation.path
        if not (re.search(ONLY, label) and (EVERY_GAME or system_for(label) == system)):
            continue
        fillings, sent = rows.fillings(path), set()
        fitting = draw(operation, modes.POSITIVE, EXAMPLES, SEED)
        for index, case in enumerate(fitting + draw(operation, modes.NEGATIVE, EXAMPLES // 2, SEED)):
            if index % 4 == 2 and index < len(fitting):
                case.body, case.query = tamed(case.body), tamed(case.query)
            if index % 4 != 3:  # every fourth keeps its headers, and the wrong ids in its body
                case.body, case.query = rows.put_in(case.body, path), rows.put_in(case.query, path)
                case.headers = {"If-Match": "*"}
            case.path_parameters = fillings[0] if fillings else case.path_parameters
            if (asked := repr((case.path_parameters, case.query, case.headers, case.body))) in sent:
                continue
            sent.add(asked)
            if index % 2 == 0:
                send(case, "player")
            if send(case, "gm") == 404 and fillings and index % 4 != 3:
                fillings.append(fillings.pop(0))

    assert not failures, "\n\n".join(f"{label}\n{message}" for label, message in failures.items())
    for who, share in (("gm", 0.4), ("player", 0.1)):
        seen = statuses[who].values()
        done = sum(min(some) < 300 for some in seen)
        print(f"{system}, {who}: {sum(map(len, seen))} requests; 2xx: {done} of {len(seen)} operations")
        assert ONLY or done >= len(seen) * share
