import pytest

from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import (
    AXE,
    BOW,
    band,
    do,
    duel,
    edited,
    hit,
    mounted,
    offer,
    play,
    refusal,
)

CHARGE = do("charge", "orc")


@pytest.mark.parametrize(
    ("meters", "states", "offered"),
    [(20, [], True), (20.5, [], False), (0, ["prone"], False), (0, ["grappled"], False)],
)
def test_a_charge_is_offered_within_two_moves_to_whoever_can_run(meters, states, offered):
    assert bool(offer(duel(meters=meters, states=states), "charge")) is offered


def test_a_charge_at_someone_in_reach_is_put_forward_only_to_a_rider_with_no_opponent():
    locked = play(mounted(), ana=hit("orc")).state
    assert [offer(state, "charge").tucked for state in (mounted(), locked, duel())] == [False, True, True]


def test_a_charge_takes_feet_and_a_hand_to_hand_weapon():
    assert "stand up first" in refusal(duel(states=["prone"]), CHARGE)
    assert "cannot move" in refusal(duel(states=["grappled"]), CHARGE)
    assert "hand-to-hand" in refusal(duel(BOW), do("charge", "orc", weapon="bow"))


def test_a_charge_can_stop_at_a_spot_up_to_two_moves_away():
    state = duel(meters=17)
    round_ = play(state, ana=do("charge", "orc", to=18))
    assert (round_.at("ana"), round_.rolls("ana")) == (18, [(4, 10)])
    assert "up to 18 m" in refusal(state, do("charge", "orc", to=18.5))


def test_a_charge_to_a_spot_that_is_now_too_far_stops_within_reach():
    state = duel(meters=10)
    slowed = edited(state, "ana", speed=5)
    assert play(slowed, given_in=state, ana=do("charge", "orc", to=11)).at("ana") == 8


@pytest.mark.parametrize(("meters", "told"), [(20, "miss"), (20.5, "falls_short")])
def test_a_charge_covers_two_moves_and_no_more(meters, told):
    round_ = play(duel(meters=meters), ana=CHARGE)
    assert (round_.at("ana"), round_.told("ana")) == (18, ["charges", "moves", told])


def test_a_charge_costs_2_defense_and_can_be_a_called_shot():
    round_ = play(duel(AXE), ana=do("charge", "orc", aim="head"), orc=hit("ana"))
    assert (round_.rolls("ana"), round_.rolls("orc")) == ([(2 + 2 - 4, 10)], [(2, 8)])


@pytest.mark.parametrize("state", ["prone", "grappled"])
def test_whoever_is_tripped_or_held_before_their_turn_loses_the_charge(state):
    before = duel(meters=10)
    round_ = play(edited(before, "ana", states=[state]), given_in=before, ana=CHARGE)
    assert (round_.told("ana"), round_.at("ana")) == (["cannot_get_there"], 0)


def test_nobody_runs_at_a_foe_who_has_just_fallen():
    state = fight([fighter("ana"), fighter("bruno", [BOW])], [fighter("orc", res=1)], at={"orc": 10})
    round_ = play(state, {"attack": 15}, ana=CHARGE, bruno=hit("orc"))
    assert (round_.told("ana"), round_.at("ana")) == (["target_down"], 0)


def test_a_charge_at_someone_fallen_within_reach_goes_to_the_opponent_that_the_melee_gives():
    state = fight(band(["bruno", "ana"]), [fighter("orc", res=1), fighter("rat")])
    round_ = play(state, {"bruno_attack": 15}, bruno=hit("orc"), ana=CHARGE, rat=hit("ana"))
    assert round_.struck("ana") == ["rat"]


@pytest.mark.parametrize(
    ("skills", "face", "told"),
    [
        ({}, 15, ["steers", "miss"]),
        ({}, 14, ["loses_control", "rears"]),
        ({"ride": 0}, 15, ["keeps_seat", "miss"]),
        ({"ride": 0}, 14, ["unsteady"]),
    ],
)
def test_only_an_untrained_rider_risks_control_on_a_charges_one_check(skills, face, told):
    round_ = play(mounted(skills=skills), {"ride": face, "bolt": 3}, ana=CHARGE)
    assert round_.told("ana") == ["charges", *told]
