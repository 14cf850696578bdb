import pytest

from rulesets.core.narration import Narrator
from rulesets.core.state import Character, State
from rulesets.registry import installed
from tests.plugin.snowballs import Snowballs


class Ones:
    def roll(self, roller, purpose, action=""):
        return lambda sides: 1


def alone(system, armor=(), **sheet):
    rules = installed()[system]
    pieces = tuple(rules.armor_type(key="a", **one) for one in armor)
    one = Character("k", "Ana", rules.sheet_type(**sheet), rules.condition_type(), armor=pieces)
    return rules, State({"k": one}, rules.options_type())


def harmed(rules, state, points, how="direct"):
    outcome = rules.harm(state, "k", points, how, Ones())
    assert Narrator(rules.wording, "es", {"k": "Ana"}, {"k"}).lines(outcome.events) or not outcome.events
    rules.condition_type.load(condition(outcome.state).stored())
    return outcome.state


def condition(state):
    return state.characters["k"].condition


@pytest.mark.parametrize(
    ("points", "how", "res"), [(6, "direct", 24), (6, "body", 28), (1, "body", None), (6, "head", 24)]
)
def test_nsd20_armor_counts_only_where_asked_and_never_heals(points, how, res):
    rules, state = alone("nsd20", [{"reduction": 4}], max_res=30, wound_threshold=20)
    assert condition(harmed(rules, state, points, how)).res == res


def test_an_nsd20_grave_wound_outside_a_fight_leaves_no_stun_and_outlasts_healing():
    rules, state = alone("nsd20", max_res=30, wound_threshold=3, fortitude=8)
    state = harmed(rules, state, 3)
    assert (condition(state).health, condition(state).states) == ("badly_wounded", ())
    healed = condition(rules.heal(state, "k", 99, "direct").state)
    assert (healed.res, healed.health, healed.wounds[0].recovered) == (None, "badly_wounded", 3)


def test_the_nsd20_dying_are_stable_once_healed_above_zero():
    rules, state = alone("nsd20", max_res=10, wound_threshold=5)
    state = harmed(rules, state, 10)
    assert condition(state).health == "dying"
    assert condition(rules.heal(state, "k", 1, "direct").state).health == "unconscious"


def test_a_stone_age_blow_lands_on_a_part_and_health_follows_res():
    rules, state = alone("edad_de_piedra", [{"parts": ["feet"], "reduction": 1}], max_res=20)
    struck = condition(harmed(rules, state, 8, "blow"))
    assert (struck.res, struck.states) == (17, ("lamed",))
    state = harmed(rules, state, 23)
    assert condition(state).health == "unconscious"
    assert condition(rules.heal(state, "k", 1, "direct").state).res == -2
    assert condition(rules.heal(state, "k", 99, "direct").state).health == "unhurt"


def test_a_valle_blow_wounds_only_if_it_reaches_resistance():
    rules, state = alone("valle", [{"protection": 2}], resistance=5, stamina=10)
    assert condition(harmed(rules, state, 6, "blow")).wounds == 0
    state = harmed(rules, harmed(rules, state, 6), 99, "stamina")
    assert (condition(state).wounds, condition(state).health) == (1, "down")
    state = rules.heal(rules.heal(state, "k", 4, "stamina").state, "k", 9, "wounds").state
    assert (condition(state).wounds, condition(state).stamina_lost, condition(state).health) == (
        0,
        6,
        "unhurt",
    )


def test_a_game_with_no_rules_for_it_moves_its_first_gauge():
    rules = Snowballs()
    state = State(
        {"k": Character("k", "Ana", rules.sheet_type(), rules.condition_type())}, rules.options_type()
    )
    state = harmed(rules, state, 9)
    assert condition(state).warmth == 0
    assert condition(rules.heal(state, "k", 9, "direct").state).warmth == 3
