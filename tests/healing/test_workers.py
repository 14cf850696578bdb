"""The pace on real processes: the site's own worker, and Celery's on a real Redis."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.db.models import F

from campaign.models import Campaign
from healing.actions.pace import set_pace
from healing.actions.passing import move_clock_to
from tests.support.clocks import result, result_of
from tests.support.site import PATIENCE

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.slow]


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


@pytest.fixture
def celery(database_url, redis, tmp_path, pytestconfig):
    """Starts `celery -A asalto …` on a Redis of its own, and ends them all afterward."""
    started = []
    env = {
        **os.environ,
        "DATABASE_URL": database_url,
        "REDIS_URL": redis.url,
        "DJANGO_SETTINGS_MODULE": "tests.asalto.hurried_settings",
        "PYTHONPATH": str(pytestconfig.rootpath),
    }

    def start(*args):
        command = [sys.executable, "-m", "celery", "-A", "asalto", *args]
        started.append(subprocess.Popen(command, env=env, cwd=tmp_path))
        return started[-1]

    yield start
    for process in reversed(started):
        process.terminate()
        process.wait(PATIENCE)


def fall_behind(table, days):
    """As if the site had been down for that many game days."""
    set_pace(table.gm, hours_a_day=24)
    Campaign.objects.update(anchored_at=F("anchored_at") - timedelta(days=days))


def caught_up():
    return Campaign.objects.get().game_time > Campaign.objects.get().anchor_time


@transaction.atomic  # so that no tick falls between the two readings
def assert_punctual(table, before):
    """All is as after one undisturbed run, from those conditions to the time that the clock has reached."""
    campaign = Campaign.objects.select_for_update().get()

    def again():
        end, campaign.game_time = campaign.game_time, campaign.anchor_time
        campaign.entries.filter(kind="clock.told").delete()
        for key, condition in before.items():
            campaign.characters.filter(key=key).update(condition=condition)
        move_clock_to(campaign, end)

    assert result(table) == result_of(table, again)


def test_with_no_settings_the_sites_own_worker_and_beat_run_the_pace(journey, database_url, unstarted_site):
    before = journey.conditions()
    fall_behind(journey, days=3)
    unstarted_site.env["DATABASE_URL"] = database_url
    unstarted_site.start()
    unstarted_site.wait_until(caught_up)
    assert_punctual(journey, before)


@pytest.mark.rather_on_postgres
def test_a_worker_and_two_beats_on_redis_run_it_once(journey, celery):
    before = journey.conditions()
    fall_behind(journey, days=3)
    for args in (["beat"], ["beat"], ["worker", "--concurrency=2"]):
        celery(*args)
    wait_until(caught_up)
    assert journey.conditions() != before
    assert_punctual(journey, before)


def someone_is_writing():
    if connection.vendor == "postgresql":
        return not Campaign.objects.raw("SELECT id FROM campaign_campaign FOR UPDATE SKIP LOCKED")
    with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as probe:
        try:
            probe.execute("BEGIN IMMEDIATE")
        except sqlite3.OperationalError:
            return True
    return False


@pytest.mark.before_release
def test_a_worker_killed_in_mid_task_leaves_nothing_half_done(journey, celery):
    before = journey.conditions()
    fall_behind(journey, days=400)  # a task long enough to be caught at
    celery("beat")
    worker = celery("worker", "--pool=solo")
    wait_until(someone_is_writing)
    worker.kill()
    worker.wait()
    assert (caught_up(), journey.conditions()) == (False, before)

    celery("worker", "--pool=solo")
    wait_until(caught_up)
    assert_punctual(journey, before)
