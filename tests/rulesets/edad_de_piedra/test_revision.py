from dataclasses import replace

import pytest

from rulesets.core.errors import RuleError
from rulesets.edad_de_piedra.character import changed
from rulesets.edad_de_piedra.sheet import Sheet
from tests.rulesets.edad_de_piedra.fights import RULES, SPEAR, person


@pytest.mark.parametrize(
    ("res", "health"),
    [
        (11, "unhurt"),
        (10, "wounded"),
        (5, "wounded"),
        (4, "gravely_wounded"),
        (0, "gravely_wounded"),
        (-1, "unconscious"),
        (-19, "unconscious"),
        (-20, "dead"),
    ],
)
def test_health_follows_res(res, health):
    assert person("ana", res=res).condition.health == health


@pytest.mark.parametrize(
    ("maximum", "health", "res"),
    [
        (21, "wounded", 10),
        (20, "gravely_wounded", 4),
        (21, "gravely_wounded", 5),
        (20, "unconscious", -1),
        (20, "dead", -20),
    ],
)
def test_setting_health_gives_the_most_res_of_that_rung(maximum, health, res):
    assert person("ana", max_res=maximum, health=health).condition.res == res


@pytest.mark.parametrize(("res", "after"), [(20, 30), (19, 19), (-20, -30)])
def test_a_higher_maximum_leaves_the_whole_whole_and_the_dead_dead(res, after):
    one = RULES.revise(replace(person("ana", res=res), sheet=Sheet(max_res=30)), {})
    assert RULES.summary(one).gauges[0].value == after


@pytest.mark.parametrize(("res", "staunched"), [(7, False), (8, True), (9, True), (11, False)])
def test_a_staunched_wound_opens_if_res_is_lowered_and_is_forgotten_once_it_would_not_bleed(res, staunched):
    assert RULES.revise(person("ana", res=8, staunched=True), {"res": res}).condition.staunched is staunched


def test_the_dead_have_no_bleeding_to_staunch():
    assert not person("ana", res=-20, states=["neck_wound"], staunched=True).condition.staunched


@pytest.mark.parametrize(
    ("changes", "abandoned"), [({}, True), ({"staunched": True}, False), ({"res": 0}, False)]
)
def test_someone_left_bleeding_is_saved_by_staunching_or_waking(changes, abandoned):
    left = changed(person("ana", res=-1), abandoned=True)
    assert RULES.revise(left, changes).condition.abandoned is abandoned
    assert not RULES.revise(person("ana", res=-1), changes).condition.abandoned


def test_deleted_gear_drops_out_and_gear_that_never_was_is_refused():
    one = replace(person("ana", SPEAR, broken=["spear"]), weapons=())
    assert RULES.revise(one, {}).condition.broken == ()
    with pytest.raises(RuleError, match="no such gear"):
        RULES.revise(one, {"dropped": ["spear"]})
