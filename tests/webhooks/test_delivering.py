import threading
from datetime import timedelta

import pytest
import standardwebhooks
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from campaign.actions.deleting import delete_campaign, restore_campaign
from tests.support.racing import race
from tests.support.receiver import receiving
from tests.support.webhooks import heard, hook_up, say, sweep
from webhooks import sending
from webhooks.actions.delivering import LEASE, claim, settle, take_next
from webhooks.actions.keeping import edit_webhook, retry, rotate_secret, send_test, set_active
from webhooks.calling import Answer
from webhooks.models import Webhook
from webhooks.outbox import due_webhooks
from webhooks.tasks import THREAD, forget_old_deliveries, send_webhooks


def state_of(webhook):
    return Webhook.objects.get(pk=webhook.pk).state


def next_try(realtime, webhook):
    """Goes to it, and gives how long that took."""
    before = timezone.now()
    realtime.move_to(Webhook.objects.get(pk=webhook.pk).due_at)
    sweep()
    return timezone.now() - before


def join_senders():
    for thread in threading.enumerate():
        if thread.name == THREAD:
            thread.join()


def test_every_try_has_the_same_id_and_a_fresh_signed_timestamp(realtime, table, receiver):
    webhook = hook_up(table, receiver)
    verifier = standardwebhooks.Webhook(webhook.secret)
    receiver.answer(500)
    say(table, "Ñu 🐃")
    sweep()
    verifier.verify(receiver.calls[0].body, receiver.calls[0].headers)
    realtime.traveler.shift(timedelta(hours=1))
    sweep()

    first, second = receiver.calls
    assert verifier.verify(second.body, second.headers) == first.json
    assert first.headers["webhook-id"] == second.headers["webhook-id"] == str(webhook.deliveries.get().pk)
    assert int(second.headers["webhook-timestamp"]) - int(first.headers["webhook-timestamp"]) == 3600
    assert not due_webhooks()


def test_a_replaced_secret_signs_for_one_more_day(realtime, table, receiver):
    webhook = hook_up(table, receiver)
    old, new = map(standardwebhooks.Webhook, (webhook.secret, rotate_secret(table.gm, webhook.pk).secret))
    for verifiers in ((old, new), (new,)):
        send_test(table.gm, webhook.pk)
        sweep()
        call = receiver.calls[-1]
        assert {one.verify(call.body, call.headers)["type"] for one in verifiers} == {"webhook.test"}
        assert len(call.headers["webhook-signature"].split()) == len(verifiers)
        realtime.traveler.shift(timedelta(days=1))


def test_retries_back_off_and_an_address_that_never_answers_is_disabled(realtime, table, receiver):
    webhook, receiver.status = hook_up(table, receiver), 404
    say(table, "One")
    sweep()
    for seconds in (5, 300, 1800, *(hours * 3600 for hours in (2, 5, 10, 14, 20, 24))):
        assert seconds <= next_try(realtime, webhook).total_seconds() <= seconds * 1.1
    assert (len(receiver.calls), webhook.deliveries.get().progress) == (10, "failed")
    assert (state_of(webhook), table.told(table.gm)[-1]) == ("failing", "webhook.failing")


def test_events_keep_their_order_until_one_has_failed_three_times(realtime, table, receiver):
    webhook = hook_up(table, receiver)
    for _try in range(3):
        receiver.answer(500)
    say(table, "One", "Two", "Three")
    sweep()
    next_try(realtime, webhook)
    assert heard(receiver) == ["One", "One"]
    next_try(realtime, webhook)
    assert heard(receiver)[2:] == ["One", "Two", "Three"]

    receiver.status = 400
    for _try in range(7):
        next_try(realtime, webhook)
    assert (webhook.deliveries.last().progress, state_of(webhook)) == ("failed", "active")


@pytest.mark.parametrize(("format", "status"), [("standard", 410), ("discord", 410), ("discord", 404)])
def test_an_address_that_is_gone_is_disabled_and_the_gm_is_told(table, receiver, format, status):
    webhook = hook_up(table, receiver, format=format, events=["story"])
    receiver.answer(status)
    say(table, "One", "Two")
    sweep()
    say(table, "Missed")
    sweep()
    assert (len(receiver.calls), state_of(webhook)) == (1, "gone")
    assert "its address no longer exists" in table.read(table.gm, "/inbox/")
    assert "webhook.gone" not in table.told(table.player)

    set_active(table.gm, webhook.pk, True)
    retry(table.gm, webhook.pk, webhook.deliveries.get(progress="failed").pk)
    sweep()
    assert [one.progress for one in webhook.deliveries.all()] == ["delivered"] * 2


def test_retry_after_silences_the_whole_webhook(realtime, table, receiver):
    webhook = hook_up(table, receiver)
    receiver.answer(429, b'{"retry_after": 90.5}')
    say(table, "One", "Two")
    sweep()
    send_test(table.gm, webhook.pk)
    realtime.traveler.shift(90)
    sweep()
    assert len(receiver.calls) == 1
    realtime.traveler.shift(1)
    sweep()
    assert heard(receiver) == ["One", "One", "Two"]


def test_only_what_happens_while_it_is_on_and_among_its_events_is_sent(table, receiver):
    say(table, "Before")
    webhook = hook_up(table, receiver, events=["story"])
    say(table, "On")
    set_active(table.gm, webhook.pk, False)
    say(table, "Paused")
    sweep()
    assert receiver.calls == []
    set_active(table.gm, webhook.pk, True)
    say(table, "On again")
    table.resolve()
    edit_webhook(table.gm, webhook.pk, version=1, events=["rounds"])
    say(table, "Unwanted")
    sweep()
    assert (heard(receiver), set(receiver.types)) == (["On", "On again"], {"post.written"})


def test_a_campaign_in_the_bin_sends_nothing(table, receiver):
    hook_up(table, receiver, events=["story"])
    say(table, "One")
    delete_campaign(table.gm)
    sweep()
    assert receiver.calls == []
    restore_campaign(table.gm)
    sweep()
    assert heard(receiver) == ["One"]


def test_a_dead_workers_event_is_sent_by_another_with_its_id(realtime, table, receiver):
    webhook = hook_up(table, receiver)
    say(table, "One")
    assert claim(webhook)
    taken = take_next(webhook)
    sweep()
    assert receiver.calls == []
    realtime.traveler.shift(LEASE)
    sweep()
    assert [call.headers["webhook-id"] for call in receiver.calls] == [str(taken.pk)]

    settle(webhook, taken, Answer(410))  # it was only slow
    assert (take_next(webhook), webhook.deliveries.get().progress) == (None, "delivered")


def test_the_answer_of_a_replaced_address_does_not_disable_the_new_one(table, receiver):
    webhook = hook_up(table, receiver)
    say(table, "One")
    claim(webhook)
    taken = take_next(webhook)
    edit_webhook(table.gm, webhook.pk, version=1, url=f"{receiver.url}2")
    settle(webhook, taken, Answer(410))
    sending.work_through(webhook)
    assert [call.path for call in receiver.calls] == ["/hook/a-channels-key2"]


def test_an_event_that_cannot_be_worded_counts_as_a_try(table, receiver, monkeypatch):
    webhook = hook_up(table, receiver)
    monkeypatch.setattr(sending, "event_of", lambda _delivery: 1 / 0)
    say(table, "One")
    sweep()
    assert webhook.deliveries.values_list("progress", "tries", "fault").get() == ("waiting", 1, "internal")


def test_a_write_pays_nothing_and_an_idle_sweep_one_indexed_query(table, receiver, django_assert_num_queries):
    hook_up(table, receiver)
    with CaptureQueriesContext(connection) as queries:
        say(table, "One")
    assert not [one for one in queries if "webhook" in one["sql"]]
    sweep()
    with django_assert_num_queries(1):
        send_webhooks()
    assert connection.vendor != "sqlite" or "webhooks_to_sweep" in due_webhooks().explain()


def test_the_operator_can_turn_all_sending_off(table, receiver, settings, django_assert_num_queries):
    settings.WEBHOOKS_OFF = True
    webhook = hook_up(table, receiver)
    with django_assert_num_queries(0):
        send_webhooks()
    assert "turned webhooks off" in table.read(table.gm, webhook)


def test_the_log_forgets_what_is_a_month_old(realtime, table, receiver):
    webhook = hook_up(table, receiver)
    for text, days in (("Old", 2), ("Recent", 29)):
        say(table, text)
        sweep()
        realtime.traveler.shift(timedelta(days=days))
    forget_old_deliveries()
    assert webhook.deliveries.get().entry.post.text == "Recent"


@pytest.mark.race
def test_two_workers_send_each_event_once_and_a_stalled_address_delays_nothing(
    transactional_db, table, receiver
):
    with receiving() as slow:
        slow.stall()
        for one in (slow, receiver):
            hook_up(table, one, events=["story"])
        say(table, "One", "Two")
        race(send_webhooks, send_webhooks, send_webhooks)
        slow.next_call(), receiver.next_call(), receiver.next_call()
        table.resolve()  # no lock is held during a call
        assert heard(slow) == ["One"]
        slow.let_go.set()
        join_senders()
        assert heard(slow) == heard(receiver) == ["One", "Two"]
