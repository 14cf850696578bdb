import pytest

from rulesets.core.harming import DIRECT
from tests.rulesets.valle.fights import RULES, at_peace, dice, fight, fighter, holding, kinds, read, states


def harm(state, points, how):
    return RULES.harm(state, "ana", points, how, dice())


@pytest.mark.parametrize(
    ("points", "how", "told"),
    [(4, DIRECT, "withstands"), (5, DIRECT, "wounded"), (6, "blow", "withstands"), (7, "blow", "wounded")],
)
def test_a_blow_wounds_when_it_reaches_resistance(points, how, told):
    assert kinds(harm(at_peace(fighter("ana", protection=2)), points, how)) == [told]


def test_protection_brings_a_blow_down_to_nothing_and_no_lower():
    assert read(harm(at_peace(fighter("ana", protection=4)), 1, "blow"))[-1] == (
        "Damage: 1 − 4 Protection + 3 never below 0 = 0 against 5 Resistance"
    )


@pytest.mark.parametrize(
    ("wounds", "told"), [(1, ["wounded"]), (2, ["wounded", "goes_down"]), (3, ["wounded"])]
)
def test_going_down_is_told_once(wounds, told):
    assert kinds(harm(at_peace(fighter("ana", wounds=wounds)), 5, DIRECT)) == told


@pytest.mark.parametrize(
    ("points", "how", "holds"),
    [(4, DIRECT, True), (5, DIRECT, False), (9, "stamina", True), (10, "stamina", False)],
)
def test_a_holder_lets_go_when_wounded_or_down(points, how, holds):
    hurt = harm(holding(fight(fighter("ana"), fighter("foe"))), points, how).state
    assert states(hurt, "foe") == (("grappled",) if holds else ())
