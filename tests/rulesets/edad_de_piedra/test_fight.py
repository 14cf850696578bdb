"""Who is fighting whom, and how long holds and flanks last."""

import pytest

from rulesets.core.state import Place
from rulesets.dice.sources import KeyedDice
from rulesets.edad_de_piedra.fight import Angle
from tests.rulesets.edad_de_piedra.fights import (
    HIT,
    KNIFE,
    RULES,
    SPEAR,
    adjusted,
    camp,
    condition,
    dice,
    do,
    edited,
    fight,
    person,
    play,
)


def crowd(**more):
    return fight(*(person(key) for key in ("ana", "foe", "foe_2", "pal")), **more)


@pytest.mark.parametrize(
    ("facing", "at", "pairs"),
    [
        ({}, {}, ()),
        ({"ana": "foe"}, {}, (("ana", "foe"),)),
        ({"foe": "ana"}, {"foe": 2}, (("ana", "foe"),)),
        ({"ana": "foe", "foe": "ana", "pal": "foe"}, {}, (("ana", "foe"), ("foe", "pal"))),
        ({"ana": "foe"}, {"foe": 2.5}, ()),
        ({"ana": "pal"}, {}, ()),
    ],
)
def test_two_foes_in_reach_are_a_pair_if_either_has_fought_the_other(facing, at, pairs):
    assert RULES.pairs(crowd(facing=facing, at=at)) == pairs


def test_nobody_is_paired_when_down_or_outside_a_fight():
    assert RULES.pairs(edited(crowd(facing={"ana": "foe"}), "foe", res=-1)) == ()
    assert RULES.pairs(camp(person("ana"))) == ()


@pytest.mark.parametrize(
    ("facing", "target"),
    [({}, "foe"), ({"foe_2": "ana"}, "foe_2"), ({"ana": "foe_2", "foe": "ana"}, "foe_2")],
)
def test_ones_opponent_is_whom_one_last_fought_or_else_ones_attacker(facing, target):
    assert RULES.default_order(crowd(facing=facing), "ana")[0].target == target


@pytest.mark.parametrize(("mover", "kept"), [("ana", False), ("foe", False), ("pal", True)])
def test_a_flank_lasts_until_either_of_the_two_moves(mover, kept):
    state = crowd(angles={"ana": ("foe", Angle.FLANK)})
    outcome = RULES.resolve(state, {mover: [do("flee", to=1)]}, dice(flee=(10, 10, 1)))
    assert ("ana" in outcome.state.fight.angles) is kept


def test_a_hold_is_forgotten_once_the_gm_clears_its_state_or_the_held_one_is_gone():
    state = edited(crowd(held_by={"foe": "ana"}), "foe", states=["grappled"])
    assert play(state).state.fight.held_by == {"foe": "ana"}
    assert play(edited(state, "foe", states=[])).state.fight.held_by == {}
    assert play(state.without({"foe"})).state.fight.held_by == {}


@pytest.mark.parametrize("holder", [{"states": ["stunned"]}, {"states": ["grappled"]}, {"res": -1}])
def test_a_hold_ends_when_the_holder_cannot_fight(holder):
    state = edited(crowd(held_by={"foe": "ana"}), "foe", states=["grappled"])
    outcome = RULES.resolve(edited(state, "ana", **holder), {}, dice())
    assert condition(outcome, "foe").states == ()


def test_a_hold_outlasts_the_gms_timer_for_it_but_keeps_no_other_state_going():
    state = adjusted(adjusted(crowd(), "foe", state="grappled", rounds=1), "foe", state="prone", rounds=1)
    assert condition(play(state), "foe").states == ()
    assert condition(play(state, do("grapple", "foe"), attack=HIT), "foe").states == ("grappled",)


def test_the_gms_timed_hold_outlasts_a_foes():
    held = play(adjusted(crowd(), "foe", state="grappled", rounds=2), do("grapple", "foe"), attack=HIT)
    freed = RULES.station(held.state, Place(key="ana", side="tribe", at=9), dice())
    assert condition(freed, "foe").states == ("grappled",)
    assert condition(play(freed.state), "foe").states == ()


def test_a_knockdown_outlasts_the_gms_timer_for_it_and_other_timers_run_on():
    state = adjusted(adjusted(crowd(), "foe", state="prone", rounds=1), "foe", state="lamed", rounds=1)
    assert condition(play(state, do("knock_down", "foe"), attack=HIT), "foe").states == ("prone",)


def test_each_of_two_attacks_has_its_own_numbered_dice():
    state, keyed = fight(person("ana", SPEAR, KNIFE), person("foe", SPEAR)), KeyedDice("secret", "round 1")
    RULES.resolve(state, {"ana": RULES.check_order(state, "ana", [do("two_weapons", "foe")])}, keyed)
    assert {face.action for face in keyed.rolled if face.purpose == "attack"} == {"1", "2"}
