import pytest

from tests.rulesets.nsd20.one_round import Throws, do, kinds, parts, play, rolled, rolls, with_memory
from tests.rulesets.nsd20.riding.stables import TRAINED, mounted


def spot(outcome):
    return outcome.state.fight.place("ana").at


@pytest.mark.parametrize(
    ("manner", "untrained", "trained"),
    [
        ({}, 0, 0),
        ({"pace": "trot"}, 1, 0),
        ({"stunt": "sharp_turn"}, 1, 0),
        ({"pace": "gallop"}, 1, 1),
        ({"stunt": "jump"}, 1, 1),
    ],
)
def test_the_untrained_check_for_all_but_a_walk_and_the_trained_to_gallop_or_jump(manner, untrained, trained):
    for skills, checks in (({}, untrained), (TRAINED, trained)):
        outcome = play(
            mounted(apart=50, skills=skills), {"ana": do("move", to=5, **manner)}, ride=15, athletics=15
        )
        assert (len(rolls(outcome, "ride")), spot(outcome), outcome.state.fight.bolting) == (checks, 5, ())


@pytest.mark.parametrize(("pace", "meters"), [("walk", 9), ("trot", 18), ("gallop", 27)])
def test_each_pace_covers_one_more_of_the_mounts_speed(pace, meters):
    assert spot(play(mounted(apart=50), {"ana": do("move", "orc", pace=pace)}, ride=15)) == meters


@pytest.mark.parametrize(("face", "told", "at"), [(15, "clears_jump", 5), (14, "balks", 0)])
def test_a_jump_takes_the_mounts_athletics(face, told, at):
    outcome = play(mounted(apart=50), {"ana": do("move", to=5, stunt="jump")}, ride=15, athletics=face)
    assert (kinds(outcome, "horse"), spot(outcome)) == ([told], at)


@pytest.mark.parametrize(("face", "at"), [(1, -9), (2, -9), (3, 0), (4, 0), (5, 9), (6, 9)])
def test_a_mount_out_of_control_runs_down_the_line_stays_or_runs_up_it(face, at):
    dice = Throws(ride=14, bolt=face)
    outcome = play(mounted(apart=50), {"ana": do("move", to=5, pace="trot")}, dice)
    assert kinds(outcome, "ana") == ["loses_control", *(["bolts", "moves"] if at else ["rears"])]
    assert (spot(outcome), outcome.state.fight.bolting, dice.sides["bolt"]) == (at, ("horse",), 6)


def test_without_positions_a_bolting_mount_takes_its_rider_out_of_the_melee():
    outcome = play(mounted(), {"ana": do("move", "orc", pace="trot")}, ride=14, bolt=6)
    assert (kinds(outcome, "ana"), spot(outcome)) == (["loses_control", "bolts", "breaks_away"], 0)


def test_a_rider_who_is_thrown_is_not_carried_off():
    outcome = play(mounted(apart=50), {"ana": do("move", to=5, pace="trot")}, ride=1, fall=3)
    assert (kinds(outcome, "ana"), spot(outcome)) == (["unseated", "hurt"], 0)


@pytest.mark.parametrize(
    ("face", "told", "bolting"),
    [(12, ["regains_control", "moves"], ()), (11, ["loses_control", "rears", "no_control"], ("horse",))],
)
def test_animal_handling_helps_to_regain_control_and_until_then_there_is_no_moving(face, told, bolting):
    state = with_memory(mounted(apart=50, skills={"animal_handling": 3}), bolting=("horse",))
    outcome = play(state, {"ana": do("move", to=5)}, ride=face, bolt=3)
    assert (kinds(outcome, "ana"), outcome.state.fight.bolting) == (told, bolting)


def test_without_animal_handling_nothing_is_added_to_regain_control():
    outcome = play(with_memory(mounted(), bolting=("horse",)), {}, ride=15)
    assert parts(rolled(outcome, "ride").total) == {}


@pytest.mark.parametrize(
    ("state", "face", "told", "at"),
    [
        ("dazed", 20, ["bolts", "moves"], 9),
        ("stunned", 20, ["hangs_on", "bolts", "moves"], 9),
        ("stunned", 4, ["unseated", "hurt"], 0),
    ],
)
def test_a_mount_runs_on_under_a_rider_who_cannot_try_to_control_it(state, face, told, at):
    astray = with_memory(mounted(apart=50, states=[state]), bolting=("horse",))
    outcome = play(astray, {}, ride=face, bolt=6, fall=3)
    assert (kinds(outcome, "ana"), spot(outcome), outcome.state.fight.bolting) == (told, at, ("horse",))
