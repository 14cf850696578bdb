import pytest

from rulesets.nsd20.fight import remembering
from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import AXE, BOW, SPEAR, band, do, duel, edited, hit, play


def test_shots_then_fresh_polearms_then_the_rest_then_polearms_at_close_quarters():
    heroes = [fighter("a", [SPEAR]), fighter("b", [AXE]), fighter("c", [SPEAR]), fighter("d", [BOW])]
    state = remembering(fight(heroes, band("x")), pairs=(("a", "x"),))
    round_ = play(state, **dict.fromkeys("abcd", hit("x")))
    assert round_.outcome.turns == tuple("dcba")
    assert [round_.told(key)[0] for key in "dcba"] == [
        "shoots_first",
        "polearm_first",
        "miss",
        "polearm_last",
    ]


@pytest.mark.parametrize("pairing", ["strict", "free"])
def test_a_polearm_at_a_mount_is_at_close_quarters_if_it_was_with_the_rider(pairing):
    state = fight(band("a", SPEAR), band(["x", "horse"]), mounts={"x": "horse"}, pairing=pairing)
    state = remembering(state, pairs=(("a", "x"),))
    assert play(state, a=hit("horse")).told("a")[0] == "polearm_last"


def test_a_polearms_band_goes_by_whom_the_split_makes_it_strike():
    state = fight([fighter("a", [SPEAR]), fighter("b")], band("xy"))
    round_ = play(remembering(state, pairs=(("a", "x"), ("b", "y"))), a=hit("y"))
    assert round_.told("a") == ["polearm_last", "stays_paired", "miss"]


@pytest.mark.parametrize(("target", "band_"), [("x", "polearm_last"), ("y", "polearm_first")])
def test_a_polearm_with_two_opponents_goes_by_the_one_that_it_strikes(target, band_):
    state = remembering(fight(band("a", SPEAR), band("xy")), pairs=(("a", "x"),))
    assert play(state, a=hit(target), y=hit("a")).told("a")[0] == band_


def test_a_spearman_who_does_not_attack_keeps_their_place():
    assert play(duel(SPEAR, initiative=-1), ana=do("wait"), orc=hit("ana")).outcome.turns == ("orc", "ana")


def test_an_archer_who_cannot_act_is_not_said_to_go_first():
    state = duel(BOW)
    assert play(edited(state, "ana", states=["dazed"]), given_in=state, ana=hit("orc")).told("ana") == [
        "cannot_act"
    ]


@pytest.mark.parametrize(("ranged_first", "order"), [(True, "xa"), (False, "ax")])
def test_by_house_rule_a_shot_waits_for_its_initiative(ranged_first, order):
    state = fight(band("a"), band("x", BOW), ranged_first=ranged_first)
    assert play(state, a=hit("x"), x=hit("a")).outcome.turns == tuple(order)
