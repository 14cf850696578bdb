import pytest

from tests.rulesets.nsd20.fights import RULES, fight, fighter
from tests.rulesets.nsd20.rounds import AXE, BOW, SPEAR, band, duel


def form(state):
    return {slot.name: [choice.do for choice in slot.choices] for slot in RULES.slots(state, "ana")}


def test_each_kind_of_action_has_its_own_slot():
    ana = fighter("ana", states=["prone"], load_kg=30, action_points=1, feats=[{"name": "Fury", "value": 1}])
    slots = form(fight([ana], band("xy")))
    assert not {"drop_load", "block", "feats"} & set(slots.pop("main"))
    assert slots == {
        "free": ["drop_load"],
        "before": ["stand"],
        "after": ["stand"],
        "fallback": ["attack", "total_defense"],
        "reaction": ["block"],
        "action_point": ["action_point"],
        "feats": ["feats"],
    }


def test_one_slot_is_the_main_one_and_one_its_fallback():
    slots = RULES.slots(duel(), "ana")
    assert [slot.name for slot in slots if slot.main] == ["main"]
    assert [slot.name for slot in slots if slot.fallback] == ["fallback"]


def test_with_no_foe_standing_there_is_no_fallback():
    assert "fallback" not in form(duel(orc=fighter("orc", health="dying")))


def test_the_stunned_choose_a_reaction_in_the_main_slot_and_may_set_a_point_aside():
    state = duel(states=["stunned"], action_points=1)
    assert form(state) == {"main": ["block", "wait"], "action_point": ["action_point"]}
    assert [slot.main for slot in RULES.slots(state, "ana")] == [True, False]


@pytest.mark.parametrize(("weapon", "first"), [(AXE, "charge"), (SPEAR, "attack"), (BOW, "attack")])
def test_the_form_opens_on_closing_in_only_for_a_weapon_that_needs_it(weapon, first):
    assert form(duel(weapon, meters=15))["main"][0] == first


def test_what_is_seldom_wanted_is_tucked_away_in_the_main_slot_alone():
    heroes = [fighter("ana"), fighter("bruno", rideable=True)]
    slots = RULES.slots(fight(heroes, band("x")), "ana")
    tucked = [(slot.name, choice.do) for slot in slots for choice in slot.choices if choice.tucked]
    assert tucked == [
        ("main", do) for do in ("charge", "aid", "disarm", "trip", "grab", "mount", "free_form", "wait")
    ]
