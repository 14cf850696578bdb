import pytest

from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import (
    checked,
    described,
    do,
    duel,
    edited,
    hit,
    offer,
    options,
    play,
    refusal,
)

DOCTOR = {"skills": {"medicine": 0}}


def bedside(health, **ana):
    return fight([fighter("ana", **ana), fighter("bruno", health=health, res=12)], [fighter("orc")])


def ward(**ana):
    heroes = [fighter("ana", **ana), fighter("out", health="unconscious"), fighter("bruno", health="dying")]
    return fight(heroes, [fighter("orc", health="dying"), fighter("rat", health="dead")])


@pytest.mark.parametrize(
    ("name", "patients"),
    [("first_aid", ["bruno", "out", "orc"]), ("medicine", ["out"]), ("action_point", ["bruno", "orc"])],
)
def test_care_is_offered_for_those_it_can_help_allies_and_the_dying_first(name, patients):
    choice = offer(ward(action_points=1, **DOCTOR), name)
    assert (list(options(choice)), choice.tucked) == (patients, False)


def test_care_for_foes_alone_is_kept_out_of_the_way():
    assert offer(duel(orc=fighter("orc", health="dying")), "first_aid").tucked


@pytest.mark.parametrize(
    ("name", "cause"), [("medicine", "Medicine skill"), ("action_point", "no action points")]
)
def test_medicine_takes_the_skill_and_an_action_point_takes_a_point(name, cause):
    assert offer(ward(), name) is None
    assert cause in refusal(ward(), do(name, "out"))


@pytest.mark.parametrize(
    ("name", "health", "face", "told", "after"),
    [
        ("first_aid", "dying", 15, ["aids", "stabilizes"], "unconscious"),
        ("first_aid", "dying", 14, ["aids_in_vain", "holds_on"], "dying"),
        ("first_aid", "unconscious", 10, ["aids", "wakes"], "incapacitated"),
        ("first_aid", "unconscious", 9, ["aids_in_vain"], "unconscious"),
        ("medicine", "unconscious", 15, ["aids", "wakes"], "incapacitated"),
        ("medicine", "unconscious", 14, ["aids_in_vain"], "unconscious"),
    ],
)
def test_care_that_succeeds_takes_the_patient_up_one_rung(name, health, face, told, after):
    round_ = play(bedside(health, **DOCTOR), {name: face}, ana=do(name, "bruno"))
    assert (round_.told("ana") + round_.told("bruno"), round_.condition("bruno").health) == (told, after)


@pytest.mark.parametrize("name", ["first_aid", "medicine", "action_point"])
def test_care_for_someone_who_no_longer_needs_it_falls_back_and_costs_no_point(name):
    state = bedside("unconscious", action_points=1, **DOCTOR)
    order = do(name, "bruno", fallback=hit("orc"))
    round_ = play(edited(state, "bruno", health="incapacitated"), given_in=state, ana=order)
    assert round_.told("ana") == ["aid_is_no_use", "falls_back", "miss"]
    assert round_.condition("ana").action_points_spent == 0


def test_a_doctor_who_has_lost_the_skill_since_wakes_nobody():
    state = bedside("unconscious", **DOCTOR)
    round_ = play(edited(state, "ana", skills={}), given_in=state, ana=do("medicine", "bruno"))
    assert round_.told("ana") == ["aid_is_no_use"]


@pytest.mark.parametrize("name", ["first_aid", "medicine"])
def test_there_is_no_tending_at_a_gallop(name):
    heroes = [fighter("ana", **DOCTOR), fighter("horse"), fighter("bruno", health="unconscious")]
    state = fight(heroes, [fighter("orc")], mounts={"ana": "horse"})
    assert "at a gallop" in refusal(state, do("move", "bruno", pace="gallop"), do(name, "bruno"))


def test_a_point_spent_on_an_ally_stabilizes_them_with_no_roll():
    round_ = play(bedside("dying", action_points=2), ana=do("action_point", "bruno"))
    assert (round_.told("ana"), round_.condition("ana").action_points_spent) == (["spends_point_on"], 1)
    assert round_.condition("bruno").health == "unconscious"


def test_a_point_set_aside_is_spent_on_falling_and_only_once_a_round():
    state = fight([fighter("ana", res=1, action_points=2)], [fighter("orc"), fighter("rat", [], strength=30)])
    order = {"ana": do("action_point"), "orc": hit("ana")}
    assert play(state, **order).condition("ana").action_points_spent == 0
    round_ = play(state, {"attack": 12, "wound_save": 2}, **order, rat=hit("ana"))
    assert round_.told("ana").count("spends_point") == 1


def test_a_point_on_oneself_is_a_reaction_that_leaves_the_turn_free():
    state = duel(action_points=1)
    assert checked(state, "ana", hit("orc"), do("action_point", "ana"))[1].target is None


def test_an_action_point_says_for_whom_and_when_it_is_spent():
    state = bedside("dying", action_points=1)
    assert described(state, do("action_point", "bruno")) == "Stabilize Bruno with an action point"
    for target in (None, "ana"):
        assert described(state, do("action_point", target)) == "Spend an action point if dying"
    assert str(offer(state, "action_point", "action_point").label).endswith("if dying")
    assert str(offer(duel(health="dying", action_points=1), "action_point").label).endswith("to stabilize")
