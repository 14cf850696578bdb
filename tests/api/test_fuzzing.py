"""Schemathesis against a real server. FUZZ_EXAMPLES, FUZZ_SEED and FUZZ_ONLY make other runs."""

import os
import re
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from django.apps import apps

from accounts.tokens import issue_token
from simulator.models import Simulation, Stage
from tests.api.fuzzing import Rows, confined, draw, tamed
from tests.asalto.planting import plant

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 4))  # that fit the schema, and half as many that do not
SEED = int(os.environ.get("FUZZ_SEED", 9))
ONLY = os.environ.get("FUZZ_ONLY", "")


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


@pytest.mark.slow
def test_no_request_gets_a_500_or_an_answer_outside_the_schema(table, serve, unstarted_site, receiver):
    import schemathesis  # it takes a second, which only this test should pay
    from schemathesis.errors import FailureGroup

    plant(table)
    Simulation.objects.update(stage=Stage.CANCELED)  # or it would start again each time that it is put back
    for model in apps.get_models():
        if model._meta.model_name == "webhook":
            model.objects.update(url=receiver)
    unstarted_site.env |= {"ASALTO_WEBHOOK_NETWORKS": "127.0.0.1/32", "ASALTO_NO_RATE_LIMITS": "1"}
    rows, token = Rows(table), issue_token(table.gm.user)
    site = serve()
    document = site.request("/api/v1/schema/").json()
    for methods in document["paths"].values():
        for operation in methods.values():
            del operation["responses"]["default"]  # or any status at all would conform
    checks = [
        schemathesis.checks.not_a_server_error,
        schemathesis.checks.status_code_conformance,
        schemathesis.checks.content_type_conformance,
        schemathesis.checks.response_headers_conformance,
        schemathesis.checks.response_schema_conformance,
    ]
    modes, statuses, failures = schemathesis.GenerationMode, defaultdict(list), {}

    def send(case):
        headers = {"Authorization": f"Bearer {token}"}
        case.body, case.query = confined(case.body, receiver), confined(case.query, receiver)
        answer = case.call(site.url, headers=headers, timeout=120, allow_redirects=False)
        statuses[case.operation.label].append(answer.status_code)
        try:
            case.validate_response(answer, checks=checks, headers=headers)
        except FailureGroup as failure:
            failures.setdefault(case.operation.label, failure.message)
        if answer.status_code < 300 and case.method.upper() != "GET":
            serve()  # so that a deletion leaves the next request something to work on
        return answer.status_code

    for found in schemathesis.openapi.from_dict(document).get_all_operations():
        if not re.search(ONLY, (operation := found.ok()).label):
            continue
        fillings, sent = rows.fillings(operation.path), set()
        fitting = draw(operation, modes.POSITIVE, EXAMPLES, SEED)
        for index, case in enumerate(fitting + draw(operation, modes.NEGATIVE, EXAMPLES // 2, SEED)):
            if index % 4 == 2 and index < len(fitting):
                case.body, case.query = tamed(case.body), tamed(case.query)
            if index % 4 != 3:  # every fourth keeps its headers, and the wrong ids in its body
                case.body, case.query = rows.put_in(case.body), rows.put_in(case.query)
                case.headers = {"If-Match": "*"}
            case.path_parameters = fillings[0] if fillings else case.path_parameters
            if (asked := repr((case.path_parameters, case.query, case.headers, case.body))) in sent:
                continue
            sent.add(asked)
            if send(case) == 404 and fillings and index % 4 != 3:
                fillings.append(fillings.pop(0))

    done = {label for label, seen in statuses.items() if min(seen) < 300}
    print(f"{sum(map(len, statuses.values()))} requests; 2xx: {len(done)} of {len(statuses)} operations")
    print(*(f"{label}: {set(seen)}" for label, seen in statuses.items() if label not in done), sep="\n")
    assert not failures, "\n\n".join(f"{label}\n{message}" for label, message in failures.items())
    assert ONLY or len(done) >= len(statuses) * 0.4
