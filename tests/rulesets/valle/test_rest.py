from dataclasses import replace

import pytest

from rulesets.core.errors import RuleError
from rulesets.core.gametime import DAWN, DAY, HOUR
from rulesets.core.routines import Routine
from rulesets.core.state import State
from rulesets.valle.options import Options
from tests.rulesets.valle.fights import RULES, at_peace, dice, fight, fighter


@pytest.mark.parametrize("step", [DAY, 3 * HOUR, 600])
def test_stamina_returns_at_the_same_moment_however_the_day_is_cut(step):
    ana = replace(RULES.revise(fighter("ana"), {"stamina_lost": 4}), routine=RULES.travel_routine)
    state, events = State({"ana": ana}, Options()), []
    for start in range(DAWN, DAWN + DAY, step):
        passed = RULES.pass_time(state, start, start + step, dice())
        state, events = passed.state, [*events, *passed.events]
    assert [(event.kind, event.at) for event in events] == [("rested", DAY + 6 * HOUR)]
    assert RULES.summary(state.characters["ana"]).fit


def rest(state, hours):
    return RULES.pass_time(state, 0, hours * HOUR, dice())


def hours_to_recover(state):
    (event,) = rest(state, 24).events
    return event.at / HOUR


@pytest.mark.parametrize(
    ("lost", "changes", "hours"),
    [
        (4, [{"wounds": 1}], 3),
        (4, [{"stamina_lost": 1}], 3),
        (4, [{"stamina_lost": 5}], 8),
        (4, [{"stamina_lost": 0}, {"stamina_lost": 1}], 8),
        (10, [{"health": "unhurt"}, {"stamina_lost": 1}], 8),
    ],
)
def test_five_hours_of_rest_count_until_more_stamina_is_lost(lost, changes, hours):
    ana = rest(at_peace(fighter("ana", stamina_lost=lost)), 5).state.characters["ana"]
    for change in changes:
        ana = RULES.revise(ana, change)
    assert hours_to_recover(at_peace(ana)) == hours


def test_a_fight_starts_the_rest_over():
    ana = rest(at_peace(fighter("ana", stamina_lost=4)), 5).state.characters["ana"]
    assert hours_to_recover(RULES.end(fight(ana, fighter("foe")), {}, dice()).state) == 8


def test_everyone_who_recovers_is_told_and_is_as_good_as_new():
    rested = rest(at_peace(fighter("ana", stamina_lost=4), fighter("bo", stamina_lost=10), fighter("cy")), 8)
    assert [event.actor for event in rested.events] == ["ana", "bo"]
    assert rested.state.characters["ana"] == fighter("ana")


@pytest.mark.parametrize(("fighting", "fit"), [(False, [False, True]), (True, [False, False])])
def test_the_forecast_is_certain_and_stands_still_in_a_fight(fighting, fit):
    state = (fight if fighting else at_peace)(fighter("ana", stamina_lost=4), fighter("foe"))
    prospects = RULES.prospects(state, "ana", 0, [7 * HOUR, 8 * HOUR])
    assert [[(seen.fit, chance) for seen, chance in one.items()] for one in prospects] == [
        [(one, 1)] for one in fit
    ]


def test_someone_who_is_down_can_only_rest():
    ana = fighter("ana", wounds=3)
    RULES.check_routine(ana, Routine.always("rest"), Options())
    with pytest.raises(RuleError, match="can only rest"):
        RULES.check_routine(ana, Routine.always("march"), Options())
