from dataclasses import replace

import pytest
from pydantic import ValidationError

from rulesets.core.errors import RuleError
from rulesets.nsd20.character import changed, res_of
from rulesets.nsd20.condition import Wound
from rulesets.nsd20.gear import Armor
from rulesets.nsd20.sheet import Sheet
from tests.rulesets.nsd20.fights import RULES, fighter


@pytest.mark.parametrize(("field", "value"), [("res", 21), ("unworn", ["nothing"]), ("stun_rounds", 1)])
def test_a_value_that_cannot_be_is_refused_by_its_field(field, value):
    with pytest.raises(RuleError) as refusal:
        RULES.revise(fighter("ana"), {field: value})
    assert refusal.value.field == field


@pytest.mark.parametrize("changes", [{}, {"res": 15}])
def test_lowering_the_maximum_takes_res_down_with_it(changes):
    smaller = replace(fighter("ana", res=15), sheet=Sheet(max_res=10))
    assert res_of(RULES.revise(smaller, changes)) == 10


def test_someone_entered_as_wounded_has_a_wound_of_all_the_res_missing_until_made_whole():
    ana = fighter("ana", res=6, health="badly_wounded")
    assert ana.condition.wounds == (Wound(taken=14),)
    assert RULES.revise(ana, {"health": "unhurt"}).condition.wounds == ()


def test_an_edit_keeps_the_timers_of_what_it_leaves_alone():
    ana = changed(fighter("ana", health="dying", states=["stunned"]), stun_rounds=1, rounds_down=2)
    kept = RULES.revise(ana, {"health": "dying", "states": ["stunned", "prone"]}).condition
    reset = RULES.revise(ana, {"health": "unconscious", "states": []}).condition
    assert [(one.stun_rounds, one.rounds_down) for one in (kept, reset)] == [(1, 2), (0, 0)]


def test_deleted_gear_drops_out_of_the_condition():
    ana = fighter("ana", armor=[Armor(key="mail")], unworn=["mail"])
    assert RULES.revise(replace(ana, armor=()), {}).condition.unworn == ()


def test_res_may_be_set_to_its_maximum_and_then_follows_it():
    whole = RULES.revise(fighter("ana", res=5), {"res": 20})
    assert res_of(replace(whole, sheet=Sheet(max_res=30))) == 30


def test_exhausted_replaces_tired():
    assert fighter("ana", states=["tired", "exhausted", "prone"]).condition.states == ("exhausted", "prone")


def test_an_edit_leaves_the_wounds_as_they_are():
    ana = RULES.revise(fighter("ana", res=6, health="badly_wounded"), {"res": 2, "health": "weakened"})
    assert ana.condition.wounds == (Wound(taken=14),)


def test_spent_action_points_cannot_be_negative():
    assert fighter("ana", action_points_spent=0).condition.action_points_spent == 0
    with pytest.raises(ValidationError, match="action_points_spent"):
        fighter("ana", action_points_spent=-1)
