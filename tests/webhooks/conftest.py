from ipaddress import ip_network

import pytest

from tests.support.receiver import receiving


@pytest.fixture
def receiver(settings):
    settings.WEBHOOK_NETWORKS, settings.WEBHOOKS_OFF = [ip_network("127.0.0.1")], False
    settings.EMAIL_LINKS_URL = "https://asalto.example.org"
    with receiving() as one:
        yield one
