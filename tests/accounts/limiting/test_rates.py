from functools import partial

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from accounts.limiting.addresses import client_address
from accounts.limiting.rates import spend
from accounts.middleware import RefusalMiddleware
from accounts.refusals import TooMany
from accounts.tokens import issue_token
from asalto import environment
from tests.support.racing import race

ME = "/api/v1/me/"


@pytest.fixture(autouse=True)
def _three_an_hour(settings):
    settings.RATE_LIMITS = {"api": "3/hour", "bad_tokens": "3/hour"}


def get(token, address="192.0.2.1", **headers):
    return Client().get(ME, headers={"Authorization": f"Bearer {token}", **headers}, REMOTE_ADDR=address)


def test_a_users_tokens_share_a_limit_that_lifts_when_it_says(ana, beto):
    answers = [get(issue_token(ana)) for _ in range(4)]
    last = answers[-1]

    assert [one.status_code for one in answers] == [200, 200, 200, 429]
    assert (last["Content-Type"], last.json()["code"]) == ("application/problem+json", "rate_limited")
    assert 0 < int(last["Retry-After"]) <= 3600
    assert get(issue_token(beto)).status_code == 200
    with time_machine.travel(timezone.now().timestamp() + int(last["Retry-After"])):
        assert get(issue_token(ana)).status_code == 200


def test_bad_tokens_are_limited_by_address_and_a_good_one_gets_past(ana):
    answers = [
        get(bad, **{"X-Forwarded-For": f"192.0.2.1{n}"}) for n, bad in enumerate(["a", "a b", "", "ñ"])
    ]

    assert [one.status_code for one in answers] == [401, 401, 401, 429]
    assert "Retry-After" in answers[-1]
    assert get("bad", "192.0.2.2").status_code == 401
    assert get(issue_token(ana)).status_code == 200


def test_a_limit_can_be_off(ana, settings, monkeypatch):
    monkeypatch.setenv("RATE", "off")
    settings.RATE_LIMITS = {"api": environment.rate("RATE", "1/hour")}
    assert {get(issue_token(ana)).status_code for _ in range(5)} == {200}


def test_requests_that_arrive_together_are_each_counted(settings):
    settings.RATE_LIMITS = {"api": "100/hour"}

    def allowed(times):
        for done in range(times):
            try:
                spend("api", "ana")
            except TooMany:
                return done
        return times

    assert sum(race(*[partial(allowed, 50)] * 4)) == 100


def test_a_page_that_is_over_a_limit_says_how_long_to_wait(rf, ana):
    request = rf.get("/")
    request.user = ana
    page = RefusalMiddleware(print).process_exception(request, TooMany("rate_limited", "Too fast.", wait=7))

    assert (page.status_code, page["Retry-After"]) == (429, "7")
    assert "Too fast." in page.text


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "192.0.2.7", "127.0.0.1"),
        (1, "192.0.2.6, 192.0.2.7", "192.0.2.7"),
        (2, "192.0.2.5, 192.0.2.6, 192.0.2.7", "192.0.2.6"),
        (2, "192.0.2.7", "127.0.0.1"),
        (1, "", "127.0.0.1"),
        (1, "unknown", "127.0.0.1"),
        (1, "192.0.2.7:4711", "192.0.2.7"),
        (1, "::ffff:192.0.2.7", "192.0.2.7"),
        (1, "[2001:db8:0:1::9]:4711", "2001:db8:0:1::"),
    ],
)
def test_only_trusted_proxies_name_the_client(rf, settings, proxies, forwarded, address):
    settings.TRUSTED_PROXIES = proxies
    assert client_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == address


@pytest.mark.parametrize(("proxies", "status"), [(0, 429), (1, 200)])
def test_signing_in_goes_by_the_same_address(db, client, settings, proxies, status):
    settings.TRUSTED_PROXIES, settings.ACCOUNT_RATE_LIMITS = proxies, {"login": "1/h/ip"}
    answers = [client.post("/account/login/", headers={"X-Forwarded-For": f"192.0.2.{n}"}) for n in (1, 2)]
    assert [one.status_code for one in answers] == [200, status]


@pytest.mark.parametrize("value", ["-1", "0/minute", "5/week", "many"])
@pytest.mark.parametrize("read", [environment.count, partial(environment.rate, default="1/hour")])
def test_a_bad_setting_names_the_variable(monkeypatch, read, value):
    monkeypatch.setenv("SOME_LIMIT", value)
    with pytest.raises(environment.BadSetting, match="SOME_LIMIT must be"):
        read("SOME_LIMIT")
