from dataclasses import replace

import pytest

from rulesets.core.errors import RuleError
from rulesets.core.gametime import DAWN, DAY, HOUR
from rulesets.core.routines import Routine, Stretch
from rulesets.core.state import Place
from rulesets.edad_de_piedra.character import changed
from rulesets.edad_de_piedra.options import Options
from tests.rulesets.edad_de_piedra.fights import RULES, camp, condition, dice, kinds, person, res

HEALER = person("healer", skills={"healing": 0})


def days(count, *people):
    return RULES.pass_time(camp(*people), DAWN, DAWN + count * DAY, dice())


def up_between(one, start, end):
    stretches = Stretch(start=start, activity="active"), Stretch(start=end, activity="rest")
    return replace(one, routine=Routine(stretches=stretches))


def test_each_dawn_tells_what_it_gave_and_who_woke_or_is_whole():
    events = days(9, person("ana", res=-3, max_res=4)).events
    news = [(event.kind, (event.at - DAWN) // DAY) for event in events]
    assert news == [("heals", 1), ("heals", 2), ("wakes", 2), ("heals", 3), ("heals", 4), ("whole", 4)]
    assert [event.figures["points"].value for event in events if event.kind == "heals"] == [2, 2, 2, 1]


def test_a_death_is_told_once():
    assert kinds(days(3, changed(person("ana", res=-1), abandoned=True))) == ["dead"]


def test_time_passes_for_those_who_are_out_of_the_fight():
    state = camp(person("ana", res=12), person("pal", res=12))
    state = RULES.begin(state, [Place(key="ana", side="tribe")], (), dice()).state
    outcome = RULES.pass_time(state, DAWN, DAWN + DAY, dice())
    assert (res(outcome, "ana"), res(outcome, "pal")) == (12, 14)


@pytest.mark.parametrize(
    ("start", "end", "gains"),
    [(DAWN, 0, 2), (DAWN, 1, 0), (DAWN - 1, 9 * HOUR, 0), (2 * HOUR, 3 * HOUR, 0)],
    ids=["dawn to midnight", "past midnight", "before dawn", "a watch"],
)
def test_a_nights_rest_runs_unbroken_from_midnight_to_dawn(start, end, gains):
    assert res(days(1, up_between(person("ana", res=12), start, end)), "ana") == 12 + gains


def test_the_unconscious_rest_whatever_their_routine():
    assert res(days(1, up_between(person("ana", res=-5), 0, DAWN)), "ana") == -3


def test_a_night_lost_before_the_routine_changed_does_not_stop_the_later_ones():
    assert res(days(3, changed(person("ana", res=12), sleepless=True)), "ana") == 16


def test_a_healer_who_fails_one_day_tries_again_the_next():
    ana = up_between(changed(person("ana", res=12), healer="healer"), 0, DAWN)
    assert kinds(days(3, ana, HEALER)) == ["tends_in_vain"] * 3


def test_ages_in_which_nothing_changes_pass_at_once():
    assert kinds(days(10**9, person("ana", res=19))) == ["heals", "whole"]


@pytest.mark.parametrize(
    ("ana", "healer", "staunched"),
    [
        ({"res": 3}, None, False),
        ({"res": 3}, "healer", True),
        ({"res": 3, "staunched": True}, None, True),
        ({"res": 9, "staunched": True}, None, False),
    ],
)
def test_even_failed_care_staunches_a_wound_for_as_long_as_it_would_bleed(ana, healer, staunched):
    after = condition(days(1, changed(person("ana", **ana), healer=healer), HEALER), "ana")
    assert (after.staunched, after.treated_for) == (staunched, 0)


@pytest.mark.parametrize(("before", "states"), [(17, ("lamed", "neck_wound")), (18, ())])
def test_a_limp_and_a_neck_wound_go_when_res_is_full(before, states):
    ana = person("ana", res=before, states=["lamed", "neck_wound"])
    assert condition(days(1, ana), "ana").states == states


def test_the_unconscious_cannot_be_set_to_march():
    RULES.check_routine(person("ana", res=0), Routine.always("march"), Options())
    RULES.check_routine(person("ana", res=-1), Routine.always("rest"), Options())
    with pytest.raises(RuleError, match="no state to march"):
        RULES.check_routine(person("ana", res=-1), Routine.always("march"), Options())


def test_a_watch_kept_after_many_quiet_days_still_costs_that_night():
    state, after_the_watch = camp(up_between(person("ana", res=12), HOUR, 2 * HOUR)), 9 * DAY + 3 * HOUR
    first = RULES.pass_time(state, DAWN, after_the_watch, dice())
    assert res(RULES.pass_time(first.state, after_the_watch, 9 * DAY + DAWN, dice()), "ana") == 12
    *_earlier, forecast = RULES.prospects(state, "ana", DAWN, [after_the_watch, 9 * DAY + DAWN])
    assert [seen.gauges[0].value for seen in forecast] == [12]
