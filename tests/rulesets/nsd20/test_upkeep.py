import pytest

from rulesets.core.interventions import Adjustment
from rulesets.nsd20.character import changed, without_states
from rulesets.nsd20.condition import Status
from tests.rulesets.nsd20.fights import RULES, Faces, fight, fighter
from tests.rulesets.nsd20.one_round import condition, kinds, play, rolled, with_memory


def rounds(orc, count, **faces):
    state = fight([fighter("ana")], [orc])
    for _round in range(count):
        outcome = play(state, {}, **faces)
        state = outcome.state
        yield outcome


def test_each_save_against_death_is_one_harder_than_the_last():
    played = list(rounds(fighter("orc", health="dying"), 4, death_save=11))
    assert [kinds(outcome, "orc") for outcome in played] == [["holds_on"], ["holds_on"], ["dies"], []]
    assert [rolled(outcome, "death_save").against.value for outcome in played[:3]] == [10, 11, 12]


@pytest.mark.parametrize(
    ("face", "fortitude", "health", "result"),
    [(20, -15, "unconscious", "success"), (19, 9, "dying", "success")],
)
def test_only_a_natural_20_stabilizes_the_dying(face, fortitude, health, result):
    (outcome,) = rounds(fighter("orc", health="dying", fortitude=fortitude), 1, death_save=face)
    assert (condition(outcome, "orc").health, rolled(outcome, "death_save").result) == (health, result)


def test_the_unconscious_try_to_wake_every_third_round_and_each_try_is_easier():
    played = list(rounds(fighter("orc", health="unconscious"), 6, wake=9))
    assert [kinds(outcome, "orc") for outcome in played] == [[], [], ["stays_out"], [], [], ["wakes"]]
    assert [rolled(played[number], "wake").total.value for number in (2, 5)] == [9, 10]
    assert condition(played[-1], "orc").health == "incapacitated"


@pytest.mark.parametrize(("health", "told"), [("badly_wounded", ["stun_ends"]), ("unconscious", [])])
def test_a_stun_wears_off_and_only_the_conscious_shake_it_off(health, told):
    first, second = rounds(changed(fighter("orc", health=health, states=["stunned"]), stun_rounds=2), 2)
    assert (condition(first, "orc").states, condition(second, "orc").states) == (("stunned",), ())
    assert (kinds(first, "orc"), kinds(second, "orc")) == ([], told)


def test_the_gms_timed_stun_outlasts_that_of_a_wound():
    state = fight([fighter("ana")], [changed(fighter("orc", states=["stunned"]), stun_rounds=1)])
    spell = Adjustment(id="a", fighter="orc", name="Spell", state="stunned", rounds=2)
    first = play(with_memory(state, adjustments=(spell,), imposed=(("orc", "stunned"),)), {})
    assert condition(first, "orc").states == ("stunned",)
    assert condition(play(first.state, {}), "orc").states == ()


def test_someone_who_is_stabilized_lies_three_whole_rounds_before_they_try_to_wake():
    played = rounds(fighter("orc", health="dying"), 4, death_save=20, wake=10)
    assert [kinds(outcome, "orc") for outcome in played] == [["stabilizes"], [], [], ["wakes"]]


def test_a_stuns_timer_goes_with_the_stun_and_with_no_other_state():
    orc = changed(fighter("orc", states=["stunned"]), stun_rounds=2)
    assert without_states(orc, {Status.PRONE}).condition.stun_rounds == 2
    assert (
        condition(RULES.end(fight([fighter("ana")], [orc]), {}, Faces()), "orc") == fighter("orc").condition
    )
