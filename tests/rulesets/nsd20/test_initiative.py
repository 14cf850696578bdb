import pytest

from rulesets.core.state import Place, State
from rulesets.nsd20.options import Options
from tests.rulesets.nsd20.fights import RULES, fight, fighter
from tests.rulesets.nsd20.rounds import Rigged, adjusted, band, do, duel, mounted, play


def opening(initiative):
    cast = {"ana": fighter("ana", initiative=1, states=["shaken"]), "orc": fighter("orc", initiative=3)}
    places = [Place(key="ana", side="heroes"), Place(key="orc", side="foes")]
    return RULES.begin(State(cast, Options(initiative=initiative)), places, (), Rigged())


def totals(outcome):
    return [(event.actor, event.figures["total"].value) for event in outcome.events]


def order_of(state, keys):
    return "".join(play(state, **dict.fromkeys(keys, do("wait"))).outcome.turns)


@pytest.mark.parametrize(("initiative", "ana"), [("per_side", 11), ("individual", 9)])
def test_totals_are_told_highest_first_and_fear_lowers_only_ones_own_die(initiative, ana):
    assert totals(opening(initiative)) == [("orc", 13), ("ana", ana)]


def test_a_total_is_its_owners_number():
    assert [event.figures["total"].owners for event in opening("per_side").events] == [("orc",), ("ana",)]


@pytest.mark.parametrize(
    ("initiative", "rolled"), [("per_side", []), ("individual", []), ("each_round", [("orc", 8), ("ana", 4)])]
)
def test_only_by_house_rule_is_it_rolled_again(initiative, rolled):
    state = play(opening(initiative).state).state
    assert totals(RULES.open_round(state, Rigged(initiative=5))) == rolled


@pytest.mark.parametrize(("face", "order"), [(13, "ax"), (12, "xa")])
def test_a_tie_goes_to_the_higher_bonus(face, order):
    state = fight(band("a"), band("x", initiative=2), initiative="each_round")
    assert order_of(RULES.open_round(state, Rigged(a_initiative=face)).state, "ax") == order


@pytest.mark.parametrize(("value", "first"), [(1, "orc"), (-1, "ana")])
def test_the_gms_modifier_to_initiative_changes_the_order(value, first):
    state = adjusted(duel(), "orc", on="on_initiative", value=value)
    assert play(state, ana=do("wait"), orc=do("wait")).outcome.turns[0] == first


def test_a_mount_acts_last():
    orders = dict.fromkeys(["ana", "horse", "orc"], do("wait"))
    assert play(mounted(horse={"initiative": 9}), **orders).outcome.turns == ("ana", "orc", "horse")


def test_a_modifier_adds_to_the_fighters_own_bonus():
    state = adjusted(
        fight(band("a", initiative=3), band("x", initiative=2)), "x", on="on_initiative", value=2
    )
    assert order_of(state, "ax") == "xa"


def test_the_die_is_a_d20():
    class Highest:
        def roll(self, *key):
            return lambda sides: sides

    state = fight(band("a"), [], initiative="each_round")
    assert totals(RULES.open_round(state, Highest())) == [("a", 20)]
