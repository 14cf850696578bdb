import pytest

from rulesets.nsd20.fight import remembering
from tests.rulesets.nsd20.fights import fight
from tests.rulesets.nsd20.rounds import band, hit, play


def pairs_after(heroes, foes, blows, kept="", **setting):
    """A pair is two letters, and so is a blow: “ax” is a's at x. Heroes go first."""
    state = remembering(fight(band(heroes), band(foes), **setting), pairs=tuple(map(tuple, kept.split())))
    round_ = play(state, **{key: hit(target) for key, target in blows.split()})
    return " ".join(map("".join, round_.state.fight.pairs))


@pytest.mark.parametrize(
    ("heroes", "foes", "blows", "pairs"),
    [
        ("ab", "xy", "ay by xa", "ay bx"),
        ("ab", "xy", "ax bx ya", "ax by"),
        ("abc", "xy", "ay by cy xa", "ay by cx"),
        ("abcd", "xy", "ay by cy dy xa", "ay by cy dx"),
        ("abcde", "xyz", "ax bx cy dy ex za", "ax bx cy dy ez"),
        ("abcdef", "xy", "ax bx cx dx ex fy", "ax bx cx dx ey fy"),
    ],
)
def test_declared_targets_are_honored_in_initiative_order_as_far_as_the_numbers_allow(
    heroes, foes, blows, pairs
):
    assert pairs_after(heroes, foes, blows) == pairs


def test_the_smaller_sides_choice_counts_if_it_goes_first():
    assert pairs_after("ab", "xyz", "ax by xb yb za") == "ax az by"


def test_a_side_twice_as_large_chooses_first_whatever_the_initiative():
    assert pairs_after("ab", "wxyz", "aw bz wb xb yb za") == "az bw bx by"


def test_last_rounds_pairs_outweigh_what_is_declared():
    assert pairs_after("ab", "xy", "ay bx", kept="ax by") == "ax by"


def test_of_a_side_twice_as_large_only_who_declares_another_target_leaves_their_pair():
    assert pairs_after("abcd", "xy", "ay", kept="ax bx cy dy") == "ay bx cy dy"
    assert pairs_after("abcd", "xy", "xd ya", kept="ax bx cx dy") == "ax bx cx dy"


def test_who_must_stay_so_that_a_foe_has_an_opponent_is_one_who_was_there():
    assert pairs_after("abcd", "xy", "ax bx cx dx", kept="ax bx cx dy") == "ax bx cx dy"


def test_whoever_is_left_over_goes_to_the_smallest_group():
    blows = "ax bx cx dx ey fy gz hx"
    assert pairs_after("abcdefgh", "xyz", blows) == "ax bx cx dx ey fy gz hz"


def test_opponents_are_within_reach_of_each_other_before_all_else():
    assert pairs_after("ab", "xy", "ax bx ya", at={"y": -2, "x": 2, "b": 4}) == "ay bx"


def test_a_newcomer_does_not_take_the_place_of_one_of_four_who_were_there():
    assert pairs_after("abcde", "x", "ax bx cx dx ex", kept="bx cx dx ex") == "bx cx dx ex"


def test_a_side_that_is_not_twice_as_large_puts_at_most_two_on_one():
    assert pairs_after("abcde", "xyz", "ax bx cx dy ez").count("x") == 2
