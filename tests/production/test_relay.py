"""Signals through a real Redis, with this process at both ends."""

import asyncio
import json
from collections import Counter
from contextlib import ExitStack
from itertools import islice

import pytest
from redis import TimeoutError as RedisTimeout

from asalto.streams import with_streams
from campaign import lately, live
from campaign.actions.members import change_role, remove_member
from campaign.models import Member, Role
from campaign.relay import hearing, sending
from campaign.relay.roll_call import dismiss_the_unseated
from tests.support.site import PATIENCE

pytestmark = pytest.mark.sqlite

SEATS = {name: live.Seat("ford", name, name == "gm") for name in ("gm", "alba", "tello")}


def listen(stack, seats):
    heard, ended = Counter(), set()
    for name, seat in seats.items():
        listener = live.Listener(lambda name=name: heard.update([name]), lambda name=name: ended.add(name))
        stack.enter_context(live.listening([seat], listener))
    return heard, ended


@pytest.fixture(autouse=True)
def _no_sender_goes_on_trying():
    """Its port may be another test's by then."""
    yield
    while sending._senders:
        sending._senders.popitem()[1]._publish = lambda batch: True


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def subscriber(redis, settings):
    """As if of another process."""
    settings.REDIS_URL = redis.url
    subscriber = hearing.Subscriber(redis.url)
    subscriber._origin = "another"
    return subscriber


def published(redis, stack):
    client = stack.enter_context(sending.connect(redis.url))
    subscription = client.pubsub()
    subscription.subscribe(sending.channel_of(client))
    assert subscription.get_message(timeout=PATIENCE)["type"] == "subscribe"
    return iter(lambda: subscription.get_message(timeout=PATIENCE)["data"], None)


def test_a_signal_keeps_its_audience_in_another_process(redis, subscriber, stack):
    signals = published(redis, stack)
    live.announce("ford", gm_only=True)
    live.announce("ford", gm_only=False, members={"alba"})
    live.announce("ford", gm_only=False, members=set())
    live.announce("elsewhere", gm_only=False)
    live.announce("ford", gm_only=False)
    live.dismiss("ford", "tello")

    heard, ended = listen(stack, SEATS)
    own = hearing.Subscriber(redis.url)
    for data in islice(signals, 6):
        subscriber.hear(data)
        own.hear(data)
    assert (heard, ended) == ({"gm": 4, "alba": 2, "tello": 1}, {"tello"})


@pytest.mark.parametrize("data", [b'{"kind": "missed"}', b"[]", b"\xff"])
def test_a_signal_that_is_not_understood_makes_every_page_catch_up(subscriber, stack, data):
    heard, _ = listen(stack, SEATS)
    subscriber.hear(data)
    assert heard == dict.fromkeys(SEATS, 1)


def test_a_page_that_was_loading_while_signals_were_lost_catches_up_too(subscriber):
    began = lately.mark()
    subscriber.hear(b'{"kind": "missed"}')
    assert lately.missed(began, [SEATS["alba"]])
    assert not lately.missed(lately.mark(), [SEATS["alba"]])


def test_what_is_said_while_redis_is_down_is_published_when_it_is_back(
    redis, settings, stack, monkeypatch, caplog
):
    settings.REDIS_URL = redis.url
    monkeypatch.setattr(sending, "RETRY_SECONDS", 0.05)
    redis.stop()
    live.dismiss("ford", "tello")
    while not sending.sender()._failing:
        sending.flush()
    with sending.sender()._changed:  # holds its next try until someone listens
        sending.sender()._changed.wait_for(lambda: not sending.sender()._busy)
        redis.start()
        signals = published(redis, stack)
    assert json.loads(next(signals))["member"] == "tello"
    assert caplog.text.count("until Redis is back") == 1


def test_a_frozen_redis_holds_up_no_change_and_is_noticed(redis, subscriber, stack, monkeypatch):
    monkeypatch.setattr(hearing, "QUIET_SECONDS", 0.05)
    monkeypatch.setattr(sending, "MOST_KEPT", 10)
    subscription = stack.enter_context(subscriber._redis.pubsub())
    subscription.subscribe("any")
    redis.freeze()
    for number in range(1000):  # these would outlast the test run, if each waited for its timeout
        live.announce(str(number), gm_only=False)
    assert len(sending.sender()._waiting) <= 20
    with pytest.raises(RedisTimeout):
        subscriber._listen(subscription)


def test_the_roll_call_ends_the_streams_of_the_removed_and_the_demoted(table, stack):
    Member.objects.filter(pk=table.second.pk).update(role=Role.GM)
    members = {name: getattr(table, name) for name in ("gm", "player", "second", "spectator")}
    seats = {
        name: live.Seat(str(one.campaign_id), str(one.pk), name in ("gm", "second"))
        for name, one in members.items()
    }
    remove_member(table.gm, table.player.pk)
    change_role(table.gm, table.second.pk, Role.PLAYER)
    _, ended = listen(stack, seats)
    dismiss_the_unseated()
    assert ended == {"player", "second"}


@pytest.mark.parametrize("others", [0, 2000])
def test_a_member_dismissed_between_the_view_and_the_stream_is_not_left_listening(others):
    sent = []

    async def view(scope, receive, send):
        await send({"status": 204, "headers": [(live.HEADER.encode(), str(SEATS["alba"]).encode())]})
        live.dismiss("ford", "alba")
        for number in range(others):
            live.dismiss("ford", str(number))

    async def send(message):
        sent.append(message)

    async def request():
        await asyncio.wait_for(
            with_streams(view)({"query_string": b""}, asyncio.Event().wait, send), PATIENCE
        )

    asyncio.run(request())
    assert sent[-1] == {"type": "http.response.body"}


def test_an_earlier_dismissal_does_not_end_a_later_stream():
    ended = []
    live.dismiss("ford", "alba")
    since = live.latest_dismissal()
    live.dismiss("ford", "tello")
    with live.listening([SEATS["alba"]], live.Listener(print, lambda: ended.append(1)), since):
        assert not ended
