import pytest

from tests.rulesets.edad_de_piedra.fights import (
    RULES,
    SPEAR,
    do,
    fight,
    kinds,
    person,
    play,
    refusal,
)


def spot(outcome):
    return outcome.state.fight.place("ana").at


def apart(meters, **ana):
    return fight(person("ana", **ana), person("foe"), at={"ana": 10, "foe": 10 + meters})


@pytest.mark.parametrize(("meters", "ends_at"), [(2.5, 10.5), (-6, 6), (8, 15)])
def test_a_move_toward_someone_stops_at_their_reach_or_after_dexterity_meters(meters, ends_at):
    assert spot(play(apart(meters), do("move", "foe"))) == ends_at


@pytest.mark.parametrize(("states", "most"), [([], 9), (["lamed"], 4)])
def test_a_move_is_measured_from_where_they_stand_and_a_limp_halves_it(states, most):
    state = apart(50, dexterity=9, states=states)
    assert spot(play(state, do("move", to=10 - most))) == 10 - most
    assert refusal(state, do("move", to=10 + most + 0.5)).field == "to"


def test_a_move_needs_a_spot_or_a_target_and_a_spot_comes_first():
    assert refusal(apart(9), do("move")).field == "to"
    assert RULES.check_order(apart(9), "ana", [do("move", "nobody", to=8)]) == (do("move", to=8),)


@pytest.mark.parametrize(
    ("die", "events", "ends_at"), [(6, ["flees", "moves"], 4), (5, ["fails_to_flee"], 10)]
)
def test_only_a_flight_that_succeeds_gets_anywhere(die, events, ends_at):
    outcome = play(apart(1, dexterity=9), do("flee", to=4), flee=(1, die, 9))
    assert (kinds(outcome), spot(outcome)) == (events, ends_at)


@pytest.mark.parametrize(("meters", "first"), [(12, "charges"), (12.5, "falls_back")])
def test_a_charge_that_would_end_out_of_reach_gives_way_to_its_fallback(meters, first):
    assert kinds(play(apart(meters), do("charge", "foe", fallback=do("move", "foe"))))[0] == first


@pytest.mark.parametrize(("meters", "allowed"), [(10, False), (10.5, True)])
def test_from_the_second_round_a_charge_is_offered_from_over_ten_meters(meters, allowed):
    second = play(apart(meters)).state
    assert second.fight.round == 2
    assert any(one.do == "charge" for slot in RULES.slots(second, "ana") for one in slot.choices) is allowed


@pytest.mark.parametrize(
    ("lies_at", "foe_at", "states", "ends_at", "last"),
    [
        (17, 50, [], 15, "picks_up"),
        (18, 50, [], 15, "weapon_too_far"),
        (12, 9, [], 10, "picks_up"),
        (13, 9, [], 10, "weapon_too_far"),
        (13, 50, ["prone"], 10, "weapon_too_far"),
    ],
    ids=["a move away", "farther", "at hand in a melee", "beyond a melee", "prone"],
)
def test_whoever_is_free_to_move_goes_after_a_fallen_weapon(lies_at, foe_at, states, ends_at, last):
    ana = person("ana", SPEAR, dropped=["spear"], states=states)
    state = fight(ana, person("foe"), at={"ana": 10, "foe": foe_at}, lying={"ana": {"spear": lies_at}})
    outcome = play(state, do("pick_up"))
    assert (spot(outcome), kinds(outcome)[-1]) == (ends_at, last)
    assert bool(outcome.state.characters["ana"].condition.dropped) is (last == "weapon_too_far")
