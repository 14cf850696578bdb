import pytest

from tests.rulesets.edad_de_piedra.fights import RULES, dice, fight, person, play, remembering

PLAIN = 5 + 5 + 1


def score(state):
    return state.fight.initiative["ana"]


@pytest.mark.parametrize(
    ("ana", "modifier"),
    [({}, 0), ({"res": 10}, -3), ({"res": 4}, -5), ({"states": ["prone"]}, -3)],
)
def test_wounds_and_lying_down_slow_a_fighter(ana, modifier):
    assert score(fight(person("ana", **ana))) == PLAIN + modifier


def test_surprise_is_five_for_the_others_in_the_first_round():
    state = fight(person("ana"), person("foe"), surprised=["foe"])
    assert state.fight.initiative == {"ana": PLAIN + 5, "foe": PLAIN}
    assert score(RULES.open_round(play(state).state, dice()).state) == PLAIN


@pytest.mark.parametrize(("nearest", "farthest", "modifier"), [(0, 3, 5), (1, 0, 0), (2, 0, 0)])
def test_high_ground_is_five_for_being_above_the_nearest_foe(nearest, farthest, modifier):
    people = person("ana"), person("foe_far"), person("foe")
    state = fight(*people, at={"foe_far": 9}, height={"ana": 1, "foe": nearest, "foe_far": farthest})
    assert score(state) == PLAIN + modifier


def test_a_tie_goes_to_the_better_reflexes_then_to_who_joined_first_and_no_roll_comes_last():
    people = person("late", dexterity=9), person("first"), person("second"), person("keen", perception=6)
    state = remembering(fight(*people), initiative={"first": -1, "second": -1, "keen": -1})
    turns = RULES.resolve(state, dict.fromkeys(state.characters, ()), dice()).turns
    assert turns == ("keen", "first", "second", "late")


def test_an_onlooker_sees_no_orders():
    assert not RULES.sees_order(fight(person("ana")), "onlooker", "ana")
