"""Reading the API's lists as a client does."""

from django.db import connection
from django.test.utils import CaptureQueriesContext


def walk(api, url, key="results", **query):
    """Every item, following `next`."""
    page = api.get(url, query).json()
    items = page[key]
    while page["next"]:
        page = api.get(page["next"]).json()
        items += page[key]
    return items


def ids(items):
    return [one["id"] for one in items]


def pks(*rows):
    return [str(one.pk) for one in rows]


def queries(api, url, **query):
    api.get(url, query)  # a token's first use may cost more
    with CaptureQueriesContext(connection) as made:
        assert api.get(url, query).status_code == 200
    return len(made)
