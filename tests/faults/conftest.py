from contextlib import ExitStack
from ipaddress import ip_network

import pytest

from tests.faults.processes import Processes
from tests.support.receiver import receiving


@pytest.fixture
def processes(database_url, tmp_path):
    with ExitStack() as stack:
        yield Processes(stack, tmp_path, database_url)


@pytest.fixture
def receiver(settings):
    settings.WEBHOOKS_OFF, settings.WEBHOOK_NETWORKS = False, [ip_network("127.0.0.1/32")]
    with receiving() as started:
        yield started
