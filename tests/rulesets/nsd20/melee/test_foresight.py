import pytest

from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import SPEAR, band, do, hit, play


@pytest.mark.parametrize(
    ("mounts", "first", "meters", "told"),
    [
        ({}, do("mount", "horse"), 14, "miss"),
        ({}, do("mount", "horse"), 14.5, "out_of_reach"),
        ({"ana": "horse"}, do("dismount"), 11, "miss"),
        ({"ana": "horse"}, do("dismount"), 11.5, "out_of_reach"),
    ],
)
def test_a_spear_meets_a_move_at_the_speed_that_mounting_or_dismounting_gives_it(mounts, first, meters, told):
    heroes = [fighter("ana"), fighter("horse", speed=12, rideable=True)]
    state = fight(heroes, [fighter("orc", [SPEAR])], at={"orc": meters}, mounts=mounts)
    assert play(state, ana=[first, do("move", "orc")], orc=hit("ana")).told("orc") == ["polearm_first", told]


def test_a_mount_that_is_out_of_reach_lends_no_speed():
    heroes = [fighter("ana"), fighter("horse", speed=30, rideable=True)]
    state = fight(heroes, [fighter("orc", [SPEAR])], at={"horse": 3, "orc": 20})
    round_ = play(state, ana=[do("mount", "horse"), do("move", "orc")], orc=hit("ana"))
    assert round_.told("orc") == ["polearm_first", "out_of_reach"]


def test_a_blow_at_a_mount_follows_it_where_its_rider_takes_it():
    state = fight(band(["ana", "horse"]), band("xy"), at={"x": 9, "y": 9}, mounts={"ana": "horse"})
    round_ = play(state, ana=do("move", to=8), x=hit("horse"), y=hit("horse"))
    assert (round_.rolls("x"), round_.state.fight.pairs) == ([(4, 10)], (("ana", "x"), ("ana", "y")))


def test_an_ally_whose_blow_will_not_reach_adds_nothing():
    state = fight(band("ab"), band("x"), at={"b": 9})
    assert play(state, a=hit("x"), b=hit("x")).rolls("a") == [(2, 10)]


def test_an_ally_counts_before_arriving_if_their_order_brings_them_to_blows():
    state = fight(band("ab"), band("x"), at={"b": 9})
    assert play(state, a=hit("x"), b=[do("move", "x"), hit("x")]).rolls("a") == [(4, 10)]


def test_two_spears_outnumber_a_foe_who_is_running_onto_them():
    state = fight(band("ab", SPEAR), band("x"), at={"x": 10})
    assert play(state, a=hit("x"), b=hit("x"), x=do("move", "a")).rolls("a") == [(4, 10)]


def test_a_blow_at_an_ally_does_not_keep_the_others_out_of_their_melee():
    round_ = play(fight(band("abc"), band("x")), a=hit("b"), b=hit("x"), c=hit("x"))
    assert round_.rolls("b") == [(4, 10)]


def test_a_swing_at_a_foe_who_only_arrives_afterward_makes_no_pair():
    round_ = play(fight(band("a"), band("x"), at={"x": 9}), a=hit("x"), x=do("move", "a"))
    assert round_.state.fight.pairs == ()


@pytest.mark.parametrize(("breaks_first", "target"), [(True, "y"), (False, "x")])
def test_breaking_away_frees_a_fighter_from_their_pair_only_for_a_later_blow(breaks_first, target):
    state = play(fight(band("ab"), band("xy")), a=hit("x"), b=hit("y")).state
    step = 1 if breaks_first else -1
    round_ = play(state, a=[do("move"), hit("y")][::step], b=[do("move"), hit("x")][::step])
    assert round_.struck("a") == [target]
