import pytest

from tests.rulesets.valle.fights import RULES, SHIELD, SWORD, fight, fighter, holding


def offers(state, key="ana"):
    return {choice.do: choice for slot in RULES.slots(state, key) for choice in slot.choices}


def field(choice, name):
    return next(one for one in choice.fields if one.name == name)


ALWAYS = {"wait", "free_form", "defend", "dodge"}


@pytest.mark.parametrize(
    ("ana", "at", "more"),
    [
        ({}, 0, {"attack"}),
        ({}, 3, {"attack", "move"}),
        ({"speed": 0}, 3, {"attack"}),
        ({"states": ["prone"]}, 0, {"attack", "stand_up"}),
        ({"dropped": ["sword"]}, 0, {"attack", "pick_up"}),
        ({"states": ["prone", "grappled"], "dropped": ["sword"]}, 3, set()),
    ],
)
def test_only_what_can_be_done_is_offered(ana, at, more):
    assert set(offers(fight(fighter("ana", SWORD, **ana), fighter("foe"), at={"foe": at}))) == ALWAYS | more


def test_only_a_holder_is_offered_letting_go():
    state = holding(fight(fighter("ana"), fighter("foe")))
    assert ("let_go" in offers(state, "ana"), "let_go" in offers(state, "foe")) == (True, False)


@pytest.mark.parametrize(("gear", "bash"), [(SWORD, set()), (SHIELD, {"shield_bash"})])
def test_a_defense_takes_the_defensive_maneuvers_and_a_bash_needs_a_shield(gear, bash):
    offered = offers(fight(fighter("ana", gear), fighter("foe")))
    attack, defend = (
        {one.value for one in field(offered[do], "maneuver").options} for do in ("attack", "defend")
    )
    assert defend == {"", "trip", "disarm", "outpace", "push", *bash}
    assert attack == {*defend, "pierce", "exhaust", "grapple"}


def test_a_move_goes_as_far_as_their_speed_either_way():
    to = field(offers(fight(fighter("ana", speed=6), fighter("foe"), at={"ana": 2}))["move"], "to")
    assert (to.least, to.most) == (-4, 8)


def test_points_are_offered_only_with_the_maneuvers_that_can_buy_them():
    points = field(offers(fight(fighter("ana"), fighter("foe")))["attack"], "points")
    assert points.only.values == ("outpace", "push")
    assert [one.only and one.only.values for one in points.options] == [None, None, ("push",)]
