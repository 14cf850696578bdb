import pytest

from tests.rulesets.edad_de_piedra.fights import (
    RULES,
    SPEAR,
    adjusted,
    armor,
    camp,
    condition,
    dice,
    fight,
    lines,
    person,
    res,
    told,
)
from tests.rulesets.every_face import Only


def rockfall(state, points, location):
    return RULES.harm(state, "ana", points, "blow", dice(location=[location]))


@pytest.mark.parametrize(
    ("location", "arithmetic", "loses"),
    [
        (1, "5 − 3 hands or feet ×½ = 2", 2),
        (5, "5 − 7 absorption + 2 (never under the minimum) = 0", 0),
        (9, "5 + 5 head or neck ×2 − 7 absorption = 3", 3),
    ],
)
def test_a_blow_is_halved_or_doubled_before_armor_and_only_its_place_is_public(location, arithmetic, loses):
    outcome = rockfall(camp(person("ana", armor(7, "chest", "neck"))), 5, location)
    located = f"Location: {location} (1d10)"
    assert res(outcome, "ana") == 20 - loses
    assert lines(outcome, "ana")["struck"].arithmetic == (located, f"Damage: {arithmetic}")
    assert lines(outcome)["struck"].arithmetic == (located,)


def test_the_top_face_of_the_location_die_is_the_head():
    outcome = RULES.harm(camp(person("ana")), "ana", 1, "blow", Only(lambda sides: sides, ["location"]))
    assert told(outcome, "struck").zone == ("human", "head")


@pytest.mark.parametrize(("place", "lasting"), [(camp, ((), ())), (fight, (("stunned",), ("spear",)))])
def test_only_in_a_fight_does_a_blow_leave_someone_stunned_and_disarmed(place, lasting):
    after = condition(rockfall(place(person("ana", SPEAR)), 22, 8), "ana")
    assert (after.states, after.dropped) == lasting


def test_harm_outside_a_fight_does_not_end_a_stun_that_was_there():
    assert condition(rockfall(camp(person("ana", states=["stunned"])), 1, 5), "ana").states == ("stunned",)


def test_the_gms_modifiers_count_in_the_checks_that_a_blow_calls_for():
    state = adjusted(fight(person("ana")), "ana", on="check", value=9)
    assert condition(rockfall(state, 1, 10), "ana").states == ()
