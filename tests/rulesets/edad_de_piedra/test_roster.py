import pytest

from rulesets.core.state import Fate, Place
from rulesets.edad_de_piedra.character import changed
from tests.rulesets.edad_de_piedra.fights import BOW, RULES, condition, dice, fight, kinds, person, told


def leave(one, fate, **faces):
    return RULES.withdraw(fight(one), "ana", fate, dice(**faces))


def test_a_fighter_whom_the_gm_moves_keeps_their_initiative():
    moved = RULES.station(fight(person("ana")), Place(key="ana", side="tribe", at=3), dice())
    assert kinds(moved) == ["placed"]


@pytest.mark.parametrize(
    ("ana", "fate", "events", "after"),
    [
        ({}, Fate.HELPED, [], ("unhurt", False, False)),
        ({"res": 9}, Fate.LEFT, ["helped"], ("wounded", True, False)),
        ({"res": -1}, Fate.HELPED, ["helped"], ("unconscious", True, False)),
        ({"res": -1}, Fate.LEFT, ["left"], ("unconscious", False, True)),
        ({"res": -1, "staunched": True}, Fate.LEFT, [], ("unconscious", True, False)),
        ({"res": -1}, Fate.DEAD, ["dead"], ("dead", False, False)),
        ({"res": -20}, Fate.DEAD, [], ("dead", False, False)),
    ],
)
def test_a_fate_counts_for_the_fallen_and_anyone_else_who_bleeds_is_helped(ana, fate, events, after):
    outcome = leave(person("ana", **ana), fate)
    one = condition(outcome, "ana")
    assert kinds(outcome) == ["leaves", *events]
    assert (one.health, one.staunched, one.abandoned) == after


def test_cover_and_the_count_of_rounds_unconscious_end_with_the_fight():
    one = condition(leave(changed(person("ana", res=-1, cover=4), rounds_down=3), Fate.HELPED), "ana")
    assert (one.cover, one.rounds_down) == (0, 0)


@pytest.mark.parametrize(("face", "whole"), [(10, 0), (11, 2)])
def test_the_shots_that_do_not_break_go_back_in_the_quiver(face, whole):
    outcome = leave(changed(person("ana", BOW, shots=3), fired=("bow", "bow")), Fate.HELPED, breakage=[face])
    assert condition(outcome, "ana").shots == 3 + whole
    assert told(outcome, "gathers_shots").figures["whole"].value == whole
