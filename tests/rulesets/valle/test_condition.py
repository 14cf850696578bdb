from dataclasses import replace

import pytest

from rulesets.core.errors import RuleError
from rulesets.core.state import Fate
from tests.rulesets.valle.fights import RULES, SWORD, at_peace, dice, fight, fighter

STAYS = "Time does not heal wounds here: the GM removes them by editing the character."
NIGHT = "Eight hours of unbroken rest restore all Stamina."


@pytest.mark.parametrize(
    ("condition", "to_spare", "fit", "travels", "notes"),
    [
        ({}, 3, True, True, []),
        ({"stamina_lost": 1}, 3, False, True, []),
        ({"wounds": 1}, 2, True, True, [STAYS]),
        ({"wounds": 4}, 0, True, False, [STAYS]),
        ({"wounds": 1, "health": "dead"}, 2, False, False, []),
    ],
)
def test_time_has_only_stamina_to_give(condition, to_spare, fit, travels, notes):
    seen = RULES.summary(fighter("ana", **condition))
    assert (seen.gauges[1].value, seen.fit, seen.travels) == (to_spare, fit, travels)
    assert [note.say("en") for note in seen.notes] == notes


@pytest.mark.parametrize(
    ("condition", "wounds", "facts"),
    [
        ({"stamina_lost": 1}, [], [NIGHT]),
        ({"wounds": 2}, [("Wound 1", 0, 1), ("Wound 2", 0, 1)], [STAYS]),
        ({"wounds": 2, "health": "dead"}, [], []),
    ],
)
def test_the_chart_says_what_will_heal_and_what_will_not(condition, wounds, facts):
    chart = RULES.chart(at_peace(fighter("ana", **condition)), "ana", 0)
    assert [(one.label.say("en"), one.value, one.maximum) for one in chart.wounds] == wounds
    assert [fact.say("en") for fact in chart.facts] == facts


@pytest.mark.parametrize(
    ("before", "changes", "after"),
    [
        ({}, {"health": "wounded"}, ("wounded", 1, 0)),
        ({"wounds": 1}, {"health": "down"}, ("down", 3, 0)),
        ({"wounds": 1}, {"health": "dead"}, ("dead", 1, 0)),
        ({"wounds": 1, "stamina_lost": 10}, {"health": "wounded"}, ("wounded", 1, 0)),
        ({"wounds": 3, "stamina_lost": 4}, {"health": "unhurt"}, ("unhurt", 0, 4)),
        ({"wounds": 3}, {"wounds": 2, "health": "unhurt"}, ("wounded", 2, 0)),
    ],
)
def test_health_changes_the_numbers_only_when_it_is_set_alone(before, changes, after):
    condition = RULES.revise(fighter("ana", **before), changes).condition
    assert (condition.health, condition.wounds, condition.stamina_lost) == after


def test_deleted_gear_drops_out_of_the_condition_but_unknown_gear_is_refused():
    ana = replace(fighter("ana", SWORD, dropped=["sword"]), weapons=())
    assert RULES.revise(ana, {}).condition.dropped == ()
    with pytest.raises(RuleError, match="no such gear: “axe”"):
        RULES.revise(ana, {"dropped": ["axe"]})


def test_only_the_fallen_who_live_have_a_fate_when_the_fight_ends():
    state = fight(fighter("ana"), fighter("foe", wounds=3), fighter("rat", health="dead"))
    ended = RULES.end(state, dict.fromkeys(state.characters, Fate.DEAD), dice())
    assert [(event.kind, event.actor) for event in ended.events] == [("dies", "foe")]
    assert RULES.summary(ended.state.characters["ana"]).health == "unhurt"
    assert RULES.pairs(ended.state) == ()


def test_the_catalog_owns_up_to_its_numbers():
    assert {listing.ours for listing in (*RULES.weapons, *RULES.armor)} == {True}


@pytest.mark.parametrize(("health", "wounds"), [("unhurt", 0), ("wounded", 2), ("dead", 3)])
def test_setting_the_health_alone_brings_the_wounds_into_line(health, wounds):
    one = RULES.revise(RULES.revise(fighter("ana"), {"wounds": 3}), {"health": health})
    assert (RULES.summary(one).health, one.condition.wounds) == (health, wounds)
