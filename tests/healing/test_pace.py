from datetime import UTC, datetime, timedelta
from functools import partial
from zoneinfo import ZoneInfo

import pytest
import time_machine
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts.refusals import Conflict, Invalid
from campaign.actions.gear import add_item
from campaign.models import Campaign, Character
from combat.actions.fights import end_fight
from healing.actions.clock import advance_clock, undo_advance
from healing.actions.pace import set_pace, tick
from healing.actions.routines import set_routine
from healing.tasks import advance_paced_clocks
from rulesets.core.gametime import DAWN, DAY, HOUR
from rulesets.core.routines import Routine
from tests.support.clocks import result, result_of
from tests.support.racing import collide
from tests.support.table import Table

START = datetime(2027, 3, 26, 12, tzinfo=UTC)


@pytest.fixture
def real_time():
    with time_machine.travel(START, tick=False) as traveller:
        yield traveller


def wait(real_time, **span):
    real_time.shift(timedelta(**span))
    advance_paced_clocks()


def clock_of(table):
    return Campaign.objects.get(pk=table.campaign.pk)


def test_a_pace_heals_at_each_dawn_and_not_a_second_before(real_time, camp):
    set_pace(camp.gm, hours_a_day=48)
    wait(real_time, hours=12, seconds=-1)
    assert camp.res(camp.patient) == 12
    wait(real_time, seconds=1)
    assert camp.res(camp.patient) == 15


def test_pages_show_the_running_time_between_ticks(real_time, camp):
    set_pace(camp.gm, hours_a_day=24)
    advance_paced_clocks()
    wait(real_time, hours=3, minutes=7)
    assert clock_of(camp).game_time == DAWN
    assert "Day 1, 09:07" in camp.read(camp.player, camp.campaign)


def test_a_timer_fires_at_its_game_minute_counted_from_when_the_load_was_taken_up(real_time, camp):
    set_routine(camp.gm, [camp.patient.pk], Routine.always("rest"))
    set_pace(camp.gm, hours_a_day=24)
    wait(real_time, minutes=95)
    add_item(camp.gm, camp.patient, {"name": "Bell", "weight_kg": 30})
    set_routine(camp.gm, [camp.patient.pk], Routine.always("march"))
    wait(real_time, hours=4, seconds=-1)
    assert camp.fresh(camp.patient).condition["states"] == []
    wait(real_time, seconds=1)
    assert camp.fresh(camp.patient).condition["states"] == ["tired"]
    assert "Day 1, 11:35" in camp.read(camp.second, camp.patient)


def test_a_pause_stops_it_and_resuming_does_not_make_up_the_time(real_time, camp):
    set_pace(camp.gm, hours_a_day=24)
    wait(real_time, hours=5)
    set_pace(camp.gm, paused=True)
    wait(real_time, days=9)
    set_pace(camp.gm)
    wait(real_time, hours=1)
    assert clock_of(camp).now() == DAWN + 6 * HOUR


def test_while_a_fight_takes_a_real_week_only_its_rounds_pass(real_time, table):
    table.rig()
    set_pace(table.gm, hours_a_day=24)
    wait(real_time, days=7)
    table.resolve()
    end_fight(table.gm, table.encounter, 2, {})
    assert clock_of(table).now() == DAWN + 20
    wait(real_time, days=1)
    assert table.res(table.patient) == 15


def test_an_undo_takes_back_the_minutes_since_and_pauses_the_pace(real_time, camp):
    set_pace(camp.gm, hours_a_day=24)
    advance_clock(camp.gm, days=2)
    wait(real_time, minutes=10)
    undo_advance(camp.gm)
    wait(real_time, days=3)
    assert (clock_of(camp).now(), camp.res(camp.patient)) == (DAWN, 12)


def test_a_running_pace_does_not_make_an_advance_stale_but_a_second_click_does(real_time, camp):
    set_pace(camp.gm, hours_a_day=24)
    wait(real_time, minutes=3)
    advance_clock(camp.gm, days=1, start=DAWN)
    with pytest.raises(Conflict):
        advance_clock(camp.gm, days=1, start=DAWN)


@pytest.mark.parametrize("hours", [0, -24, 721, None])
def test_an_absurd_pace_is_refused_with_its_limit(camp, hours):
    with pytest.raises(Invalid, match="1 to 720"):
        set_pace(camp.gm, hours_a_day=hours)


class TestEveryRunGivesThePunctualResult:
    END = START + timedelta(days=3)

    @pytest.fixture
    def punctual(self, real_time, journey):
        set_pace(journey.gm, hours_a_day=72)

        def on_time():
            while (due := clock_of(journey).due_at) <= self.END:
                real_time.move_to(due)
                advance_paced_clocks()

        expected = result_of(journey, on_time)
        real_time.move_to(START)
        assert expected[0] == DAWN + 9 * DAY
        assert len(expected[2][journey.hero.pk]) >= 18
        return expected

    @pytest.mark.slow
    @pytest.mark.both_databases
    def test_each_tick_delivered_twice(self, real_time, journey, punctual):
        for _ in range(12):
            real_time.shift(timedelta(hours=6))
            tick(journey.campaign.pk)
            tick(journey.campaign.pk)
        assert result(journey) == punctual

    @pytest.mark.slow
    def test_three_days_of_downtime(self, real_time, journey, punctual):
        wait(real_time, days=3)
        assert result(journey) == punctual

    @pytest.mark.slow
    def test_the_night_when_the_clocks_change(self, real_time, journey, punctual, settings):
        settings.TIME_ZONE = "Europe/Madrid"
        madrid = ZoneInfo("Europe/Madrid")
        assert START.astimezone(madrid).dst() != self.END.astimezone(madrid).dst()
        for hour in range(1, 73):
            real_time.move_to((START + timedelta(hours=hour)).astimezone(madrid))
            advance_paced_clocks()
        assert result(journey) == punctual


@pytest.mark.slow
@settings(max_examples=15, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(cuts=st.lists(st.integers(1, 70), min_size=2, max_size=6))
def test_any_way_of_cutting_a_span_gives_the_same_result(journey, cuts):
    def advance(*steps):
        for hours in steps:
            advance_clock(journey.gm, hours=hours)

    assert result_of(journey, partial(advance, *cuts)) == result_of(journey, partial(advance, sum(cuts)))


@pytest.mark.race
@pytest.mark.django_db(transaction=True)
def test_several_sweeps_at_once_give_the_result_of_one(real_time, journey, caplog):
    set_pace(journey.gm, hours_a_day=72)
    real_time.shift(timedelta(days=3))
    expected = result_of(journey, advance_paced_clocks)
    collide(*[advance_paced_clocks] * 4)
    assert "Could not" not in caplog.text  # a sweep logs its failure, and goes on
    assert result(journey) == expected
    assert journey.campaign.entries.filter(kind="clock.told", character=journey.hero).count() == 1


def test_one_broken_campaign_does_not_stop_the_others(real_time, camp, caplog):
    later = Table()
    end_fight(later.gm, later.encounter, 1, {})
    for one in (camp, later):
        set_pace(one.gm, hours_a_day=24)
        real_time.shift(timedelta(seconds=1))
    Character.objects.filter(pk=camp.hero.pk).update(sheet={"version": 1, "strength": "broken"})
    wait(real_time, days=1)
    assert (camp.res(camp.patient), later.res(later.patient)) == (12, 15)
    assert str(camp.campaign.pk) in caplog.text


@pytest.mark.slow
@pytest.mark.parametrize("count", [10, 10_000])
@pytest.mark.both_databases
def test_an_idle_sweep_is_one_query_however_many_campaigns_there_are(db, django_assert_num_queries, count):
    now = timezone.now()
    running = {"pace": DAY, "anchored_at": now, "due_at": now + timedelta(days=1)}
    Campaign.objects.bulk_create(
        Campaign(name="Idle", system="nsd20", options={}, **running) for _ in range(count)
    )
    with django_assert_num_queries(1):
        advance_paced_clocks()
