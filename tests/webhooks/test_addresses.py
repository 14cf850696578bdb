"""The DNS and every socket are make-believe here, so nothing leaves even if the guard breaks."""

import socket
from ipaddress import ip_address, ip_network
from threading import Event
from unittest.mock import MagicMock

import pytest

from accounts.refusals import Invalid
from webhooks import calling
from webhooks.actions.keeping import add_webhook, edit_webhook
from webhooks.addresses import parse
from webhooks.calling import post
from webhooks.models import Fault

PUBLIC, PUBLIC_6 = "93.184.216.34", "2606:2800:220:1::1"
URL = "https://hook.test/key"


class Network:
    def __init__(self):
        self.answers, self.asked, self.dialed = [], [], []  # each look-up of a name takes the next answers

    def getaddrinfo(self, host, port, *_args, **_options):
        try:
            found = [str(ip_address(host))]
        except ValueError:
            self.asked.append(host)
            if not self.answers:
                raise socket.gaierror from None
            found = self.answers.pop(0)
        return [(socket.AF_INET6 if ":" in one else socket.AF_INET, 1, 6, "", (one, port)) for one in found]

    def socket(self, *_args):
        line = MagicMock(connect=self._refuse)
        line.__enter__.return_value, line.__exit__.return_value = line, False
        return line

    def _refuse(self, place):
        self.dialed.append(place)
        raise ConnectionRefusedError


@pytest.fixture(autouse=True)
def network(monkeypatch):
    network = Network()
    monkeypatch.setattr(socket, "getaddrinfo", network.getaddrinfo)
    monkeypatch.setattr(socket, "socket", network.socket)
    return network


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "127.9.9.9", "0.0.0.0", "10.0.0.1", "172.16.0.1", "192.168.1.1", "169.254.1.1"),
        *("100.64.0.1", "192.0.0.8", "198.18.0.1", "224.0.0.1", "240.0.0.1", "255.255.255.255"),
        *("::1", "::", "fe80::1", "fd00::1", "fec0::1", "ff02::1", "::ffff:127.0.0.1", "::ffff:100.64.0.1"),
        *("::10.0.0.1", "::ffff:0:10.0.0.1", "64:ff9b::a00:1", "64:ff9b:1::1", "2002:a00:1::", "2001::a00:1"),
    ],
)
def test_an_address_that_is_not_public_is_never_dialed_by_name_or_by_number(network, address):
    network.answers = [[address]]
    literal = f"[{address}]" if ":" in address else address
    assert {post(url, b"", {}).fault for url in (URL, f"http://{literal}/")} == {Fault.ADDRESS}
    assert (network.asked, network.dialed) == (["hook.test"], [])


@pytest.mark.parametrize("host", ["2130706433", "0x7f.1", "localhost"])
def test_another_spelling_is_judged_by_what_it_resolves_to(network, host):
    network.answers = [["127.0.0.1"]]
    assert post(f"http://{host}/", b"", {}).fault == Fault.ADDRESS
    assert (network.asked, network.dialed) == ([host], [])


def test_of_several_answers_only_the_public_ones_are_dialed(network):
    network.answers = [[PUBLIC_6, "10.0.0.1", PUBLIC, "::1"]]
    assert post(URL, b"", {}).fault == Fault.CONNECTION
    assert network.dialed == [(PUBLIC_6, 443), (PUBLIC, 443)]


def test_a_name_cannot_change_its_answer_between_the_check_and_the_call(network):
    network.answers = [[PUBLIC], ["127.0.0.1"]]
    post(URL, b"", {})
    assert (network.asked, network.dialed) == (["hook.test"], [(PUBLIC, 443)])
    assert post(URL, b"", {}).fault == Fault.ADDRESS


def test_an_unknown_name_looks_like_a_private_one(network):
    network.answers = [["10.0.0.1"]]
    assert post(URL, b"", {}) == post(URL, b"", {})


def test_the_environments_proxy_is_not_used(network, monkeypatch):
    for name in ("https_proxy", "HTTPS_PROXY", "ALL_PROXY"):
        monkeypatch.setenv(name, "http://proxy.test:3128")
    network.answers = [[PUBLIC]]
    post(URL, b"", {})
    assert (network.asked, network.dialed) == (["hook.test"], [(PUBLIC, 443)])


def test_the_operator_allows_the_networks_that_they_name_and_no_other(network, settings):
    settings.WEBHOOK_NETWORKS = [ip_network("192.168.1.0/24")]
    network.answers = [["192.168.2.7", "127.0.0.1", "::1", "192.168.1.7"]]
    post("http://hook.test:8080/", b"", {})
    assert network.dialed == [("192.168.1.7", 8080)]


def test_a_silent_resolver_counts_against_the_timeout(monkeypatch):
    over = Event()
    monkeypatch.setattr(calling, "SECONDS", 0.05)
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_args, **_options: over.wait() and [])
    assert post(URL, b"", {}).fault == Fault.TIMEOUT
    over.set()


@pytest.mark.parametrize(
    "url",
    [
        *("", "hook.test/x", "ftp://hook.test/", "file:///x", "http://", "http:///x", "http://[::1/"),
        *("http://hook.test:0/", "http://hook.test:99999/", "http://a..test/", f"http://{'a' * 64}.test/"),
        *("http://hook.test/a b", "http://hook.test/\r\nX: y", "http://a.test\\@b.test/", "http://a.test/\0"),
        *("http://name:word@hook.test/", "http://name@hook.test/", "http://hook.test/\ud800"),
    ],
)
def test_a_malformed_address_or_one_with_credentials_is_refused(url):
    with pytest.raises(Invalid) as refused:
        parse(url)
    assert refused.value.field == "url"


def test_an_address_goes_on_the_wire_in_ascii():
    assert parse("https://ñu.test/año?é=1").geturl() == "https://xn--u-qga.test/a%C3%B1o?%C3%A9=1"


def test_saving_a_webhook_asks_no_dns(table, network):
    webhook = add_webhook(table.gm, url=URL, language="en")
    edit_webhook(table.gm, webhook.pk, version=1, url="https://other.test/")
    assert (network.asked, network.dialed) == ([], [])
