"""Counts on a real Redis, which stops, hangs and comes back."""

from functools import partial

import pytest
from limits import parse
from redis import Redis

from accounts.limiting import outages
from accounts.limiting.cache import SharedCache
from accounts.limiting.rates import Tally
from tests.support.racing import race

TWICE = parse("2/hour")


@pytest.fixture
def redis(redis):
    outages.outages_of.cache_clear()
    return redis


@pytest.fixture
def rest(monkeypatch):
    """Stops the clock by which Redis is left alone, and gives a way to move it past the next try."""
    now = [0]
    monkeypatch.setattr(outages, "monotonic", lambda: now[-1])
    return lambda: now.append(now[-1] + outages.REST_SECONDS)


def allowed(tally, times, rate=TWICE):
    return sum(not tally.count(rate, "ana") for _ in range(times))


def test_tallies_that_race_share_one_exact_count(redis):
    racers = [partial(allowed, Tally(redis.url), 30, parse("50/hour")) for _ in range(4)]
    assert sum(race(*racers)) == 50


def test_counting_goes_on_in_memory_and_returns_to_redis(redis, rest, caplog):
    one, other = Tally(redis.url), Tally(redis.url)
    assert [allowed(one, 3), allowed(other, 3)] == [2, 0]

    redis.stop()
    assert allowed(one, 3) == 2
    rest()
    assert allowed(one, 3) == 0
    assert caplog.text.count("until Redis answers") == 1

    redis.start()
    rest()
    assert [allowed(one, 3), allowed(other, 3)] == [2, 0]


def test_a_redis_that_hangs_is_waited_for_only_once_in_a_while(redis, rest):
    client, tries = Redis.from_url(redis.url, **outages.IMPATIENT), []
    either = partial(outages.Outages().either, lambda: tries.append(1) or client.ping(), lambda: "memory")
    redis.freeze()

    assert ([either() for _ in range(5)], len(tries)) == (["memory"] * 5, 1)
    rest()
    assert ([either() for _ in range(5)], len(tries)) == (["memory"] * 5, 2)


def test_clearing_the_cache_spares_the_queue_of_tasks(redis):
    Redis.from_url(redis.url).rpush("celery", "a task")
    SharedCache(redis.url, {}).clear()
    assert Redis.from_url(redis.url).llen("celery") == 1


def test_the_site_shares_its_counts_with_another_process_and_outlives_redis(
    redis, unstarted_site, db, client, settings
):
    site = unstarted_site
    site.env |= {"REDIS_URL": redis.url, "ASALTO_BAD_TOKEN_RATE": "2/hour"}
    site.start()
    settings.REDIS_URL, settings.RATE_LIMITS = redis.url, {"bad_tokens": "2/hour"}
    shared = {"BACKEND": "accounts.limiting.cache.SharedCache", "LOCATION": redis.url}
    settings.CACHES = {"default": settings.CACHES["default"] | shared}
    bad, guess = {"Authorization": "Bearer bad"}, {"login": "ana", "password": "guess"}
    form = {
        "Cookie": f"csrftoken={'a' * 32}",
        "X-CSRFToken": "a" * 32,
        "Content-Type": "application/x-www-form-urlencoded",
        "Accept-Language": "en",
        "Host": "localhost",
    }

    def bad_tokens(times):
        claims = [{"X-Forwarded-For": f"192.0.2.{n}"} for n in range(times)]  # which nobody should believe
        return [site.request("/api/v1/me/", headers=bad | one).status for one in claims]

    def sign_in():
        return site.request(
            "/account/login/", method="POST", body="login=ana&password=guess", headers=form
        ).text

    assert client.get("/api/v1/me/", headers=bad).status_code == 401
    assert bad_tokens(2) == [401, 429]
    for _ in range(5):
        client.post("/account/login/", guess, headers={"Host": "localhost"})
    assert "Too many failed" in sign_in()

    redis.stop()
    assert bad_tokens(3) == [401, 401, 429]
    assert "not correct" in sign_in()
