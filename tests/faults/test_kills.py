"""`kill -9` of a web process and of a worker, while they resolve a round."""

from contextlib import closing
from datetime import timedelta

import pytest
from celery import Celery
from django.db import connection, transaction
from django.utils import timezone

from accounts.tokens import issue_token
from combat.models import Round, Status
from combat.tasks import resolve_ready_rounds
from notify.models import Notice
from tests.faults.processes import SENDING_WEBHOOKS, api_post, kill, wait_until
from tests.faults.snares import snare
from tests.support.webhooks import hook_up, sweep
from webhooks.models import Delivery, Progress
from webhooks.outbox import due_webhooks
from webhooks.tasks import send_webhooks

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


@pytest.fixture(autouse=True)
def _mid_round(table, receiver):
    table.rig()
    table.attack(table.player, table.hero, table.foe)
    hook_up(table, receiver, events=["rounds"])
    resolve_ready_rounds()


def state_of(table):
    return {
        "rounds": list(table.encounter.rounds.values_list("number", "status", "dice", "events")),
        "conditions": table.conditions(),
        "chronicle": list(table.campaign.entries.order_by("number").values_list("number", "kind")),
        "notices": sorted(Notice.objects.values_list("entry__number", "member", "settled")),
    }


@transaction.atomic
def undisturbed(table, resolve):
    """What one resolution leaves. Dice are keyed, so the real one must leave the same."""
    resolve()
    state = state_of(table)
    transaction.set_rollback(True)
    return state


def assert_announced_once(receiver):
    assert receiver.types.count("round.resolved") == 1
    assert [one.progress for one in Delivery.objects.all()] == [Progress.DELIVERED] * len(receiver.calls)


@pytest.mark.both_databases
def test_a_web_process_killed_before_its_commit_or_its_answer_resolves_the_round_once(
    table, processes, receiver
):
    before, expected = state_of(table), undisturbed(table, table.resolve)
    assert expected["conditions"][table.foe.key] != before["conditions"][table.foe.key]
    route = f"/api/v1/encounters/{table.encounter.pk}/resolve/"
    request = api_post(issue_token(table.gm.user), {"round": 1}, key="the one key")

    def kill_when(site, caught):
        with closing(site.connect()) as client:
            client.request(url=route, **request)
            site.wait_until(caught)
            site.kill()

    site = processes.web()
    with snare() as caught:
        kill_when(site, caught)
    assert state_of(table) == before

    site = processes.web()
    if connection.vendor == "postgresql":
        with snare(in_commit=True) as caught:  # the server ends the commit after its client has died
            kill_when(site, caught)
    else:
        kill_when(site, lambda: table.round == 2)  # and the answer is never read
    assert state_of(table) == expected

    retry = table.api(table.gm).post(route, {"round": 1}, headers={"Idempotency-Key": "the one key"})
    assert (retry.status_code, retry["Idempotent-Replayed"], retry.json()["round"]) == (200, "true", 2)
    assert state_of(table) == expected
    sweep()
    assert_announced_once(receiver)


@pytest.mark.postgres
def test_a_worker_killed_as_it_meets_a_deadline_leaves_the_round_to_the_next(
    table, processes, redis, receiver
):
    past = timezone.now() - timedelta(seconds=1)
    Round.objects.filter(status=Status.OPEN).update(deadline=past, due_at=past)
    before, expected = state_of(table), undisturbed(table, resolve_ready_rounds)
    assert expected["conditions"][table.foe.key] != before["conditions"][table.foe.key]

    def sweep_by_a_worker(task):
        with Celery(broker=redis.url, set_as_current=False, fixups=[]) as beat:
            beat.send_task(task.name)

    with snare() as caught:
        worker = processes.worker(redis)
        sweep_by_a_worker(resolve_ready_rounds)
        wait_until(caught)
        kill(worker)
    assert state_of(table) == before

    processes.worker(redis, **SENDING_WEBHOOKS)
    for task in (resolve_ready_rounds, resolve_ready_rounds, send_webhooks):
        sweep_by_a_worker(task)
    wait_until(lambda: "round.resolved" in receiver.types)
    wait_until(lambda: not (due_webhooks() or Delivery.objects.filter(progress=Progress.WAITING)))
    assert state_of(table) == expected
    assert_announced_once(receiver)
