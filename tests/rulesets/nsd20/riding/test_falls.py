import pytest

from tests.rulesets.nsd20.camps import edited
from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.one_round import condition, do, kinds, play, rolls, with_memory
from tests.rulesets.nsd20.riding.stables import TRAINED, is_riding, mounted


@pytest.mark.parametrize("horse", [{"health": "dead"}, {"states": ["prone"]}])
@pytest.mark.parametrize(
    ("acrobatics", "reflex", "res", "states"),
    [(15, 1, None, ()), (14, 10, 96, ("prone",)), (14, 9, 93, ("grappled", "prone"))],
)
def test_when_a_mount_goes_down_acrobatics_spares_both_blows_and_reflex_the_second(
    horse, acrobatics, reflex, res, states
):
    outcome = play(edited(mounted(), "horse", **horse), {}, acrobatics=acrobatics, reflex=reflex, fall=3)
    assert (condition(outcome, "ana").res, condition(outcome, "ana").states) == (res, states)
    assert not is_riding(outcome)


def test_an_unconscious_rider_falls_with_no_check_and_cannot_leap_clear():
    fainted = edited(mounted(), "ana", health="unconscious")
    assert kinds(play(fainted, {}, fall=3), "ana") == ["unseated", "hurt"]
    outcome = play(edited(fainted, "horse", health="dead"), {}, acrobatics=20, reflex=10, fall=3)
    assert (rolls(outcome, "acrobatics"), kinds(outcome, "ana")[0]) == ([], "falls_with_mount")


def test_whoever_falls_before_their_turn_loses_their_order():
    orders = {"orc": do("attack", "ana"), "ana": do("attack", "orc")}
    outcome = play(mounted(orc_first=True), orders, attack=15, damage=1, ride=1, fall=3)
    assert kinds(outcome, "ana") == ["hurt", "unseated", "hurt", "cannot_act"]


@pytest.mark.parametrize(("face", "told"), [(15, ["dismounts"]), (14, ["jumps_badly", "hurt"])])
def test_jumping_off_a_mount_that_has_moved_takes_acrobatics(face, told):
    outcome = play(mounted(apart=30), {"ana": [do("move", to=5), do("dismount")]}, acrobatics=face, fall=3)
    assert kinds(outcome, "ana") == ["moves", *told]


def test_a_mount_that_is_out_of_control_is_moving_even_if_it_only_rears():
    state = with_memory(mounted(skills=TRAINED), bolting=("horse",))
    assert len(rolls(play(state, {"ana": do("dismount")}, ride=10, bolt=3, acrobatics=15), "acrobatics")) == 1


def stable():
    heroes = [fighter("ana"), fighter("horse", rideable=True, initiative=-5)]
    return fight(heroes, [fighter("orc")], at={"orc": 30})


@pytest.mark.parametrize(
    ("orders", "face", "riding", "checks"),
    [
        ({}, 1, True, 0),
        ({"horse": do("move", to=5)}, 15, True, 1),
        ({"horse": do("move", to=5)}, 14, False, 1),
    ],
)
def test_getting_on_a_mount_that_is_about_to_move_takes_acrobatics(orders, face, riding, checks):
    outcome = play(stable(), {"ana": do("mount", "horse"), **orders}, acrobatics=face, fall=3)
    assert (is_riding(outcome), len(rolls(outcome, "acrobatics"))) == (riding, checks)
