import pytest

from rulesets.nsd20.gear import Armor, Weapon
from tests.rulesets.nsd20.one_round import SWORD, Throws, condition, do, kinds, parts, play, rolled
from tests.rulesets.nsd20.riding.stables import is_riding, mounted

STRIKE = {"ana": do("attack", "orc")}
SHIELD = Weapon(key="shield", damage="1d4", grip="off_hand")
SLEDGE = Weapon(key="sledge", damage="1d10", grip="two_hands")


@pytest.mark.parametrize(
    ("skill", "face", "told", "result"),
    [
        (0, 15, ["keeps_seat", "miss"], "success"),
        (0, 14, ["unsteady"], "failure"),
        (0, 6, ["unsteady"], "failure"),
        (0, 5, ["unseated", "hurt"], "failure"),
        (20, 1, ["unseated", "hurt"], "fumble"),
        (20, 2, ["keeps_seat", "miss"], "success"),
    ],
)
def test_a_rider_strikes_at_15_and_falls_at_5_or_on_a_natural_1(skill, face, told, result):
    outcome = play(mounted(skills={"ride": skill}), STRIKE, ride=face, attack=2, fall=3)
    assert (kinds(outcome, "ana"), rolled(outcome, "ride").result) == (told, result)


def test_a_fall_is_a_d10_that_armor_does_not_soften():
    dice = Throws(ride=1, fall=7)
    outcome = play(mounted(armor=[Armor(key="mail", reduction=4)]), STRIKE, dice)
    after = condition(outcome, "ana")
    assert (after.res, after.states, is_riding(outcome), dice.sides["fall"]) == (92, ("prone",), False, 10)


@pytest.mark.parametrize(
    ("setting", "added"),
    [
        ({"horse": {"tack": "improvised_tack"}}, {"improvised_tack": -2}),
        ({"horse": {"tack": "no_tack", "ride_modifier": 1}}, {"no_tack": -4, "mount_temper": 1}),
        ({"weapons": []}, {}),
        ({"weapons": [SHIELD]}, {}),
        ({"weapons": [SWORD, SLEDGE]}, {}),
        ({"weapons": [SLEDGE]}, {"no_free_hand": -4}),
        ({"weapons": [SWORD, SHIELD]}, {"no_free_hand": -4}),
        ({"weapons": [SWORD, SHIELD], "stowed": ["shield"]}, {}),
    ],
)
def test_tack_and_full_hands_weigh_on_the_check(setting, added):
    assert parts(rolled(play(mounted(**setting), STRIKE, ride=20, attack=2), "ride").total) == added


@pytest.mark.parametrize(
    ("target", "setting", "told"),
    [
        ("ana", {}, ["hurt", "sways"]),
        ("horse", {}, ["sways"]),
        ("ana", {"armor": [Armor(key="mail", reduction=4)]}, ["unharmed"]),
        ("ana", {"res": 1}, ["hurt", "falls", "unseated", "hurt", "wounded_while_down"]),
        ("horse", {"horse": {"res": 1}}, ["leaps_clear"]),
    ],
)
def test_damage_to_rider_or_mount_calls_for_a_check_unless_either_goes_down(target, setting, told):
    faces = {"attack": 17, "damage": 2, "ride": 14, "fall": 3, "acrobatics": 15}
    assert kinds(play(mounted(**setting), {"orc": do("attack", target)}, **faces), "ana") == told


@pytest.mark.parametrize(("face", "told"), [(5, ["hangs_on"]), (4, ["unseated", "hurt"])])
def test_a_stunned_rider_holds_on_with_a_5(face, told):
    assert kinds(play(mounted(states=["stunned"]), {}, ride=face, fall=3), "ana") == told
