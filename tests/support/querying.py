from django.db import connection
from django.test.utils import CaptureQueriesContext


def queries_for(client, url):
    """Of a second reading, since a token's first use is written down."""
    client.get(url)
    with CaptureQueriesContext(connection) as captured:
        assert client.get(url).status_code == 200
    return len(captured)
