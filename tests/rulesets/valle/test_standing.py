import pytest

from rulesets.core.standing import Standing, WhenHurt
from rulesets.valle.actions import Attack, Move, PickUp, StandUp, Wait
from rulesets.valle.options import Options
from tests.rulesets.valle.fights import RULES, SWORD, fight, fighter, play

BLOW = Attack(target="foe", weapon="sword")


@pytest.mark.parametrize(
    ("ana", "foe_at", "order"),
    [
        ({}, 2, BLOW),
        ({"states": ["prone"]}, 2, StandUp()),
        ({"dropped": ["sword"]}, 2, PickUp(weapon="sword")),
        ({}, 12, BLOW.model_copy(update={"fallback": Move(to=10)})),
        ({}, -13, Move(to=-10)),
    ],
)
def test_with_no_order_a_fighter_gets_up_arms_and_closes_in(ana, foe_at, order):
    state = fight(fighter("ana", SWORD, **ana), fighter("foe"), at={"foe": foe_at}, reach=2)
    assert RULES.default_order(state, "ana") == (order,)


def test_someone_with_no_weapon_uses_their_hands():
    state = fight(fighter("ana"), fighter("foe"))
    assert RULES.default_order(state, "ana") == (Attack(target="foe", weapon="unarmed"),)


def test_a_fighter_turns_to_their_own_last_target_then_to_an_attacker_then_to_the_nearest():
    def target(state):
        return RULES.default_order(state, "ana")[0].target

    state = fight(fighter("ana"), *map(fighter, "abc"), allies=[fighter("bo")], at={"a": 3, "b": 2, "c": 1})
    state = play(state, bo=Attack(target="a")).state
    assert target(state) == "c"
    state = play(state, b=Attack(target="ana")).state
    assert target(state) == "b"
    state = play(state, ana=Attack(target="c")).state
    state = play(state, ana=Attack(target="a")).state
    assert target(state) == "a"
    assert RULES.pairs(state) == (("a", "ana"), ("a", "bo"), ("ana", "b"))


@pytest.mark.parametrize(("reach", "offered"), [(None, False), (2, True)])
def test_falling_back_is_offered_only_where_distance_stops_a_blow(reach, offered):
    assert (WhenHurt.FALL_BACK in RULES.repertoire(Options(reach=reach)).when_hurt) is offered


@pytest.mark.parametrize(
    ("at", "order"),
    [
        ({"bo": -1, "foe": 1}, Move(to=-7)),
        ({"bo": 5, "foe": 6}, Wait()),
        ({"bo": 6, "foe": 7, "rat": 1}, Move(to=10)),
    ],
)
def test_the_wounded_fall_back_behind_a_sound_ally_and_stay_there(at, order):
    ana, foes = fighter("ana", SWORD, wounds=1), [fighter(key) for key in at if key != "bo"]
    state = fight(ana, *foes, allies=[fighter("bo")], at=at, reach=2)
    assert RULES.standing_order(state, "ana", Standing(when_hurt="fall_back")) == (order,)


def test_the_wounded_who_cannot_get_away_fight_on():
    ana = fighter("ana", SWORD, wounds=1, speed=0)
    state = fight(ana, fighter("foe"), allies=[fighter("bo")], at={"foe": 1}, reach=2)
    assert RULES.standing_order(state, "ana", Standing(when_hurt="fall_back")) == (BLOW,)
