"""The orders that standing orders come to."""

import pytest

from rulesets.core.standing import Standing
from tests.rulesets.edad_de_piedra.fights import BOW, JAVELIN, KNIFE, RULES, SPEAR, do, fight, person

STAND, WAIT, STAUNCH, APPROACH = do("stand"), do("wait"), do("staunch"), do("move", "foe")
PRONE = {"states": ["prone"]}


def order(state, **standing):
    return list(RULES.standing_order(state, "ana", Standing(**standing)))


def attack(weapon):
    return do("attack", "foe", weapon=weapon)


def fetch(weapon):
    return do("pick_up", weapon=weapon)


def duel(*gear, apart=0, lying=None, round=1, **ana):
    at = {"ana": 10, "foe": 10 + apart}
    return fight(person("ana", *gear, **ana), person("foe"), at=at, lying={"ana": lying or {}}, round=round)


@pytest.mark.parametrize(
    ("ana", "expected"),
    [
        ({"res": -1}, []),
        ({"states": ["grappled", "stunned", "prone"]}, [do("break_free")]),
        ({"states": ["stunned", "prone"]}, [do("recover")]),
        (PRONE, [STAND, attack("unarmed")]),
        ({**PRONE, "apart": 3}, [STAND]),
    ],
)
def test_breaking_free_comes_first_then_a_stun_and_then_getting_up(ana, expected):
    assert order(duel(**ana)) == expected


@pytest.mark.parametrize(("ana", "expected"), [({}, [WAIT]), (PRONE, [STAND])])
def test_with_no_foe_left_they_get_up_or_wait(ana, expected):
    assert order(fight(person("ana", **ana))) == expected


@pytest.mark.parametrize(
    ("round", "apart", "expected"),
    [
        (1, 2, [attack("spear")]),
        (1, 2.5, [do("charge", "foe", weapon="spear")]),
        (1, 12.5, [APPROACH]),
        (2, 7, [APPROACH, attack("spear")]),
        (2, 7.5, [APPROACH]),
        (2, 12, [do("charge", "foe", weapon="spear")]),
    ],
)
def test_they_strike_charge_or_close_in_by_the_distance(round, apart, expected):
    assert order(duel(SPEAR, KNIFE, apart=apart, round=round)) == expected


@pytest.mark.parametrize(
    ("apart", "favorite", "expected"),
    [
        (2, None, [attack("spear")]),
        (2, "knife", [attack("knife")]),
        (2, "javelin", [attack("javelin")]),
        (30, None, [attack("javelin")]),
        (31, None, [APPROACH]),
        (5, "knife", [do("charge", "foe", weapon="knife")]),
    ],
)
def test_they_use_their_favorite_weapon_or_else_the_first_that_can_strike(apart, favorite, expected):
    assert order(duel(JAVELIN, SPEAR, KNIFE, apart=apart), weapon=favorite) == expected


@pytest.mark.parametrize(
    ("ana", "favorite", "expected"),
    [
        ({"dropped": ["spear"]}, None, [attack("knife")]),
        ({"dropped": ["spear"]}, "spear", [fetch("spear")]),
        ({"dropped": ["spear", "knife"]}, None, [fetch("spear")]),
        ({"dropped": ["spear", "knife"]}, "knife", [fetch("knife")]),
        ({"dropped": ["spear", "knife"]}, "unarmed", [attack("unarmed")]),
        ({"dropped": ["spear", "knife"], **PRONE}, None, [STAND]),
        ({"dropped": ["spear", "knife"], "body": "beast"}, None, [attack("unarmed")]),
    ],
)
def test_they_pick_up_their_favorite_weapon_or_any_if_empty_handed(ana, favorite, expected):
    assert order(duel(SPEAR, KNIFE, **ana), weapon=favorite) == expected


@pytest.mark.parametrize(
    ("gear", "setting", "fetched"),
    [
        (SPEAR, {"lying": {"spear": 12}}, True),
        (SPEAR, {"lying": {"spear": 12.5}}, False),
        (SPEAR, {"lying": {"spear": 30}, "apart": 3}, True),
        (SPEAR, {"lying": {"spear": 30}, "apart": 3, "dexterity": 0}, False),
        (SPEAR, {"shots": 0}, True),
        (BOW, {"shots": 1}, True),
        (BOW, {"shots": 0}, False),
    ],
)
def test_a_weapon_is_fetched_only_if_they_can_get_to_it_and_use_it(gear, setting, fetched):
    assert (order(duel(gear, dropped=[gear.key], **setting)) == [fetch(gear.key)]) is fetched


@pytest.mark.parametrize(
    ("pal_at", "foe_at", "ana", "expected"),
    [
        (12, 10, {}, [do("staunch", "pal")]),
        (12, 50, PRONE, [STAND, do("staunch", "pal")]),
        (13, 10, PRONE, [STAND]),
        (17, 50, {}, [do("move", "pal"), do("staunch", "pal")]),
        (17.5, 50, {}, [do("move", "pal")]),
        (13, 10, {}, [do("flee", to=11), do("staunch", "pal")]),
        (-9, 10, {}, [do("flee", to=5)]),
        (13, 10, {"dexterity": 0}, [attack("unarmed")]),
    ],
)
def test_a_helper_goes_to_a_dying_ally_and_staunches_on_arriving(pal_at, foe_at, ana, expected):
    people = person("ana", **ana), person("pal", res=-1), person("foe")
    state = fight(*people, at={"ana": 10, "pal": pal_at, "foe": foe_at})
    assert order(state, when_ally_dying="help") == expected


@pytest.mark.parametrize(
    ("pal_at", "foe_at", "ana", "expected"),
    [
        (0, 1, {}, [do("flee", to=-5), STAUNCH]),
        (0, 3, {"staunched": True}, [do("move", to=-5)]),
        (0, 3, PRONE, [STAND]),
        (0, 6, {}, [STAUNCH]),
        (0, 6, PRONE, [STAND, STAUNCH]),
        (0, 6, {"staunched": True}, [WAIT]),
        (6, -1, {}, [do("flee", to=5), STAUNCH]),
        (0, 1, {"dexterity": 0}, [attack("unarmed")]),
        (0, 1, {"res": 5}, [attack("unarmed")]),
    ],
)
def test_the_gravely_wounded_fall_back_and_see_to_their_wounds(pal_at, foe_at, ana, expected):
    people = person("ana", **{"res": 4, **ana}), person("pal"), person("foe")
    assert order(fight(*people, at={"pal": pal_at, "foe": foe_at}), when_hurt="fall_back") == expected
