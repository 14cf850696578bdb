import pytest

from rulesets.edad_de_piedra.fight import Angle
from tests.rulesets.edad_de_piedra.fights import (
    BOW,
    SPEAR,
    adjusted,
    do,
    fight,
    kinds,
    person,
    play,
    weapon,
)


def roll(state, action="attack", faces=(1, 2, 3)):
    return play(state, do(action, "foe"), attack=faces).events[0].workings[0]


def duel(*gear, apart=0, foe=None, **more):
    return fight(person("ana", *gear), person("foe", SPEAR, **foe or {}), at={"foe": apart}, **more)


@pytest.mark.parametrize(
    ("strength", "faces", "result"),
    [(21, (1, 9, 10), "hit"), (22, (1, 9, 10), "critical"), (5, (10, 10, 10, 1, 2, 3), "critical")],
)
def test_a_critical_is_over_thirty_or_has_its_first_three_dice_alike(strength, faces, result):
    assert roll(fight(person("ana", strength=strength), person("foe")), faces=faces).result == result


def test_the_gm_can_add_to_a_defense():
    assert roll(adjusted(duel(), "foe", on="defense", value=3)).against.value == 13


@pytest.mark.parametrize("action", ["attack", "knock_down", "grapple"])
@pytest.mark.parametrize(
    ("setting", "bonus"),
    [
        ({}, 0),
        ({"angles": {"ana": ("foe", Angle.FLANK)}}, 2),
        ({"angles": {"ana": ("foe", Angle.REAR)}}, 4),
        ({"foe": {"states": ["prone"]}}, 4),
        ({"foe": {"res": -1}}, 4),
    ],
)
def test_an_opening_helps_blows_and_wrestling_alike(action, setting, bonus):
    assert roll(duel(**setting), action).total.value == 2 + 5 + bonus


@pytest.mark.parametrize(
    ("apart", "number"), [(5, 10), (5.5, 15), (20, 15), (20.5, 20), (40, 20), (40.5, 25), (80, 25)]
)
def test_a_shot_needs_five_more_at_each_of_the_usual_ranges(apart, number):
    assert roll(duel(BOW, apart=apart)).against.value == number


def test_with_no_ranges_a_shot_stops_at_eighty_meters_and_a_throw_has_no_limit():
    assert kinds(play(duel(BOW, apart=80.5), do("attack", "foe"))) == ["cannot_act"]
    assert roll(duel(weapon("1d4", kind="thrown"), apart=500)).against.value == 5
