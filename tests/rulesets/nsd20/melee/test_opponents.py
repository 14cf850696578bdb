import pytest

from rulesets.nsd20.fight import remembering
from tests.rulesets.nsd20.fights import RULES, fight
from tests.rulesets.nsd20.rounds import band, edited, hit, offer, options, placed, play


def ranking(state, key="a"):
    return "".join(options(offer(state, "attack", key=key)))


@pytest.mark.parametrize("key", "ax")
def test_a_pair_lasts_while_both_stand_as_foes_within_reach(key):
    state = play(fight(band("a"), band("x")), a=hit("x")).state
    assert RULES.pairs(placed(state, key, at=2).state) == (("a", "x"),)
    assert RULES.pairs(placed(state, key, at=2.5).state) == ()
    assert RULES.pairs(edited(state, key, health="dying")) == ()
    assert RULES.pairs(placed(state, key, side="heroes" if key == "x" else "foes").state) == ()


@pytest.mark.parametrize(
    ("memory", "order"),
    [
        ({}, "xyz"),
        ({"last_attacker": {"a": "y"}}, "yxz"),
        ({"last_attacker": {"a": "y"}, "last_target": {"a": "z"}}, "zxy"),
        ({"pairs": (("a", "y"),), "last_target": {"a": "z"}}, "yxz"),
        ({"pairs": (("a", "y"), ("a", "z")), "last_target": {"a": "z"}}, "zyx"),
    ],
)
def test_pairs_come_first_then_the_last_target_then_the_last_attacker(memory, order):
    state = remembering(fight(band("a"), band("xyz")), **memory)
    assert (ranking(state), RULES.default_order(state, "a")[0].target) == (order, order[0])


def test_the_nearest_comes_first_and_all_within_reach_are_as_near():
    assert ranking(fight(band("a"), band("wxyz"), at={"w": 5, "x": -3, "y": 2, "z": 0})) == "yzxw"


def test_of_foes_as_near_the_one_with_the_fewest_allies_on_them_comes_first():
    state = fight(band("abcd"), band("xyz"))
    assert ranking(remembering(state, last_target={"b": "x", "c": "x", "d": "y"})) == "zyx"


def test_an_ally_with_an_opponent_is_not_expected_to_pick_another():
    assert ranking(remembering(fight(band("ab"), band("xyz")), last_target={"a": "x"}), "b") == "yzx"


def test_two_foes_are_ranked_too():
    assert ranking(fight(band("a"), band("xy"), at={"x": 9})) == "yx"


def test_a_free_ally_is_expected_to_leave_ones_own_opponent_alone():
    assert ranking(remembering(fight(band("ab"), band("xyz")), last_target={"b": "x"}), "b") == "xzy"
