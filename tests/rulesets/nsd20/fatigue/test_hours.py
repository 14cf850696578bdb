import pytest

from rulesets.core.errors import RuleError
from rulesets.core.gametime import DAWN, DAY, HOUR
from rulesets.core.routines import Routine, Stretch
from rulesets.nsd20.options import Options
from tests.rulesets.nsd20.camps import camp, doing, edited, hours_later
from tests.rulesets.nsd20.fights import RULES, Faces, fighter
from tests.rulesets.nsd20.one_round import condition, kinds


def routine(**hours):
    return Routine(stretches=[Stretch(start=hour * HOUR, activity=name) for name, hour in hours.items()])


@pytest.mark.parametrize(
    ("health", "activity", "told"),
    [
        ("unconscious", "march", ["lies_still", "rested"]),
        ("dying", "labor", ["lies_still", "rested"]),
        ("unconscious", "active", ["rested"]),
        ("dead", "march", []),
    ],
)
def test_the_fallen_rest_whatever_their_routine(health, activity, told):
    state = doing(camp(fighter("ana", health=health, states=["tired"])), "ana", activity)
    assert kinds(hours_later(state, 60), "ana") == told


def test_someone_who_cannot_march_is_up_and_about_and_so_does_not_rest():
    state = doing(camp(fighter("ana", load_kg=51, states=["tired"])), "ana", "march")
    assert kinds(hours_later(state, 10), "ana") == ["overloaded"]


def test_a_halt_is_told_again_each_time_that_the_march_should_begin():
    state = camp(fighter("ana", load_kg=51, routine=routine(march=8, rest=16)))
    assert [event.at for event in hours_later(state, 48).events] == [8 * HOUR, DAY + 8 * HOUR]


def test_what_happens_to_everyone_is_told_in_order_and_what_ends_comes_before_what_begins():
    state = camp(
        fighter("runner", routine=routine(rest=0, run=8)),
        fighter("sleeper", states=["tired"]),
        fighter("smith", routine=routine(rest=0, labor=7)),
    )
    assert [event.actor for event in hours_later(state, 3).events] == ["smith", "sleeper", "runner"]


def test_quiet_days_are_skipped_and_the_hours_left_over_are_still_played():
    state = camp(fighter("ana", load_kg=30, routine=routine(march=6, rest=9)))
    assert condition(hours_later(state, 5 * 24 + 2), "ana").marched == 2 * HOUR


def test_a_quiet_morning_does_not_skip_the_days_after_it():
    state = camp(fighter("ana", routine=routine(run=8, rest=9)))
    assert kinds(hours_later(state, 50, DAY + 4 * HOUR), "ana") == ["tired_by_run", "rested"] * 2


def test_a_march_without_rest_adds_up_over_days_in_which_nothing_is_told():
    state = camp(fighter("ana", load_kg=30, routine=routine(march=8, active=9)))
    assert [event.at for event in hours_later(state, 6 * 24).events] == [3 * DAY + 9 * HOUR]


def test_a_dawn_comes_only_as_the_clock_reaches_it():
    state = edited(camp(fighter("ana")), "ana", res=5)
    assert RULES.pass_time(state, DAWN, DAWN + DAY - 1, Faces()).events == ()
    assert [event.at for event in hours_later(state, 24).events] == [DAWN + DAY]


@pytest.mark.parametrize(
    ("fields", "allowed", "cause"),
    [
        ({"load_kg": 50}, {"rest", "active", "march", "run", "labor"}, ""),
        (
            {"load_kg": 51},
            {"rest", "active", "labor"},
            "carries 51 kg, and cannot march or run with over 50 kg",
        ),
        ({"health": "unconscious"}, {"rest", "active"}, "cannot march, run or labor"),
    ],
)
def test_a_routine_that_cannot_be_kept_is_refused(fields, allowed, cause):
    ana, refused = fighter("ana", **fields), {}
    for activity in RULES.activities:
        stretches = [Stretch(start=0, activity="rest"), Stretch(start=HOUR, activity=activity)]
        try:
            RULES.check_routine(ana, Routine(stretches=stretches), Options())
        except RuleError as error:
            refused[activity] = str(error)
    assert set(RULES.activities) - set(refused) == allowed
    assert all(cause in text for text in refused.values())
