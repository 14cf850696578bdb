import pytest

from rulesets.core.gametime import DAWN
from tests.rulesets.nsd20.camps import called_to_arms, camp, doing, edited, hours_later
from tests.rulesets.nsd20.fights import RULES, fighter
from tests.rulesets.nsd20.healing.wards import ward
from tests.rulesets.nsd20.one_round import kinds, rolled


@pytest.mark.parametrize(("res", "number"), [(99, 25), (100, 20), (249, 20), (250, 15), (499, 15), (500, 10)])
def test_the_less_res_is_left_the_harder_the_roll(res, number):
    outcome = hours_later(ward("ana", max_res=1000, res=res), 24, medicine=5)
    assert rolled(outcome, "medicine").against.value == number


@pytest.mark.parametrize(("face", "result"), [(1, "fumble"), (2, "success")])
def test_a_natural_1_is_a_fumble_however_good_the_doctor(face, result):
    state = camp(fighter("toto", res=15), fighter("ana", skills={"medicine": 20}))
    outcome = hours_later(RULES.set_care(state, "toto", ["ana"]).state, 24, medicine=face)
    assert rolled(outcome, "medicine").result == result


@pytest.mark.parametrize(
    ("state", "may_roll"),
    [
        (ward("ana", "bruno"), ("ana", "bruno")),
        (edited(ward("ana", "bruno"), "ana", materials=False), ("bruno",)),
        (edited(ward("ana", "bruno"), "ana", health="unconscious"), ("bruno",)),
        (called_to_arms(ward("ana", "bruno"), "ana", "cook").state, ("bruno",)),
        (called_to_arms(ward("ana", "bruno"), "toto", "cook").state, ()),
        (ward("ana", res=30), ()),
        (ward("ana", res=30, health="badly_wounded"), ("ana",)),
        (ward("ana", health="dying"), ()),
    ],
    ids=[
        "able",
        "no materials",
        "doctor down",
        "doctor fights",
        "patient fights",
        "fit",
        "wound only",
        "dying",
    ],
)
def test_who_may_roll(state, may_roll):
    assert RULES.chart(state, "toto", DAWN).may_roll == may_roll


@pytest.mark.parametrize(
    ("activity", "rule", "told"),
    [
        ("active", "base_only", ["treats"]),
        ("march", "base_only", []),
        ("labor", "base_only", []),
        ("march", "full", ["treats"]),
    ],
)
def test_there_is_no_roll_after_a_day_without_repose(activity, rule, told):
    state = doing(ward("ana", options={"healing_on_the_march": rule}), "toto", activity)
    assert kinds(hours_later(state, 24, medicine=10), "ana") == told


def test_doctors_are_ranked_by_all_that_they_add_to_the_die_and_the_dead_are_left_out():
    state = camp(
        fighter("shaken", skills={"medicine": 6}, states=["shaken"], health="badly_wounded"),
        fighter("dead", skills={"medicine": 9}, health="dead"),
        fighter("calm", skills={"medicine": 3}),
        fighter("cook"),
    )
    assert RULES.doctors(state) == ("calm", "shaken")
