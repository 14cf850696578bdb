"""Short ways to call the API in a test."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

SYSTEMS = ["nsd20", "edad_de_piedra", "valle"]


def of_campaign(table, route=""):
    return f"/api/v1/campaigns/{table.campaign.pk}/{route}"


def of_character(character, route=""):
    return f"/api/v1/characters/{character['id'] if isinstance(character, dict) else character.pk}/{route}"


def ok(answer, status=200):
    assert answer.status_code == status, answer.text
    return answer.json()


def refused(answer):
    problem = answer.json()
    return answer.status_code, problem["code"], problem.get("field")


def edit(api, url, body):
    """Reads it, and edits what it read."""
    return api.patch(url, body, headers={"If-Match": api.get(url)["ETag"]})


def assert_queries_do_not_grow(api, url, grow):
    def measure():
        with CaptureQueriesContext(connection) as queries:
            length = len(ok(api.get(url))["results"])
        return length, len(queries)

    grow(0)
    measure()  # a token's first use writes
    short, few = measure()
    for n in (1, 2, 3):
        grow(n)
    long, many = measure()
    assert (long, many) == (short + 3, few)
