from dataclasses import replace

import pytest

from rulesets.core.gametime import DAWN, HOUR
from rulesets.core.routines import Routine
from tests.rulesets.nsd20.camps import camp, hours_later
from tests.rulesets.nsd20.fights import RULES, Faces, fighter
from tests.rulesets.nsd20.one_round import figures


def toiling(activity, load_kg, options=(), **fields):
    """Ana has Strength 10, so her limits are 25 and 50 kg."""
    return camp(fighter("ana", load_kg=load_kg, routine=Routine.always(activity), **fields), **dict(options))


def changes(outcome):
    return [((one.at - DAWN) / HOUR, one.kind, figures(one).get("limit")) for one in outcome.events]


def reloaded(state, load_kg):
    return replace(state, characters={"ana": replace(state.characters["ana"], load_kg=load_kg)})


@pytest.mark.parametrize(
    ("activity", "load_kg", "expected"),
    [
        ("march", 25, []),
        ("march", 25.001, [(4, "tired_by_march", 25)]),
        ("march", 49.999, [(4, "tired_by_march", 25)]),
        ("march", 50, [(1, "tired_by_load", 50), (2, "exhausted_by_load", 50)]),
        ("march", 50.001, [(0, "overloaded", 50)]),
        ("run", 0, [(0, "tired_by_run", None)]),
        ("run", 49.999, [(0, "tired_by_run", None)]),
        ("run", 50, [(0, "exhausted_by_strain", 50)]),
        ("run", 51, [(0, "overloaded", 50)]),
        ("labor", 0, [(0, "tired_by_labor", None)]),
        ("labor", 51, [(0, "exhausted_by_strain", 50)]),
        ("active", 51, []),
    ],
)
def test_what_each_activity_costs_under_each_load_and_when(activity, load_kg, expected):
    assert changes(hours_later(toiling(activity, load_kg), 10)) == expected


def test_a_sum_of_weights_that_lands_on_a_limit_is_not_over_it():
    assert changes(hours_later(toiling("march", 25 + 1e-9), 10)) == []
    at_the_limit = toiling("march", 9.9, {"maximum_load_from": 3.3}, strength=3)
    assert changes(hours_later(at_the_limit, 1)) == [(1, "tired_by_load", 9.9)]


@pytest.mark.parametrize(("load_kg", "hours"), [(30, 4), (50, 1)])
@pytest.mark.parametrize("early", [1, 1800])
def test_a_march_tires_on_the_second_wherever_the_clock_stops(load_kg, hours, early):
    cut = DAWN + hours * HOUR - early
    first = RULES.pass_time(toiling("march", load_kg), DAWN, cut, Faces())
    assert first.events == ()
    assert changes(hours_later(first.state, 0.75, cut))[0][0] == hours


@pytest.mark.parametrize(
    ("first", "hours", "then", "expected"),
    [
        (0, 3, 30, [(7, "tired_by_march", 25)]),
        (30, 2, 50, [(3, "tired_by_load", 50), (4, "exhausted_by_load", 50)]),
        (30, 3.5, 50, [(4, "tired_by_march", 25), (5.5, "exhausted_by_load", 50)]),
        (50, 0.5, 30, [(4, "tired_by_march", 25)]),
    ],
)
def test_each_count_holds_only_the_hours_under_its_own_load(first, hours, then, expected):
    state = reloaded(hours_later(toiling("march", first), hours).state, then)
    assert changes(hours_later(state, 8, DAWN + round(hours * HOUR))) == expected


@pytest.mark.parametrize("activity", ["march", "run"])
def test_exertion_never_eases_exhaustion(activity):
    outcome = hours_later(toiling(activity, 30, states=["exhausted"]), 10)
    assert (outcome.events, outcome.state.characters["ana"].condition.states) == ((), ("exhausted",))
