import pytest

from rulesets.core.errors import IllegalOrder
from rulesets.valle.actions import Attack, Defend, Dodge, LetGo, Wait
from tests.rulesets.valle.fights import RULES, adjusted, fight, fighter, holding, narrator, play, states


@pytest.fixture
def hold():
    return holding(fight(fighter("ana"), fighter("foe"), fighter("rat")))


def test_whoever_the_gm_marks_as_grappled_is_held_by_something_else():
    state = fight(fighter("ana", states=["grappled"]), fighter("foe"))
    with pytest.raises(IllegalOrder, match="is held"):
        RULES.check_order(state, "ana", [Attack(target="foe")])


def test_a_holder_whom_the_gm_also_grapples_cannot_attack(hold):
    assert RULES.check_order(hold, "ana", [Attack(target="rat")])
    with pytest.raises(IllegalOrder, match="is held"):
        RULES.check_order(adjusted(hold, "ana", state="grappled"), "ana", [Attack(target="rat")])


def test_a_grapple_that_the_gm_imposed_outlasts_the_hold(hold):
    freed = play(adjusted(hold, "foe", state="grappled"), ana=LetGo()).state
    assert (states(freed, "ana"), states(freed, "foe")) == ((), ("grappled",))


@pytest.mark.parametrize(("key", "left"), [("foe", ("grappled",)), ("rat", ())])
def test_a_hold_outlasts_a_grapple_that_the_gm_imposed(hold, key, left):
    assert states(RULES.adjuster.lift_one(adjusted(hold, key, state="grappled"), "net").state, key) == left


@pytest.mark.parametrize(
    ("key", "action", "shown"),
    [
        ("ana", Wait(), ["Defense: −2 grappled"]),
        ("ana", Defend(), ["Defense: −2 grappled"]),
        ("ana", Dodge(), ["Defense: 0"]),
        ("ana", LetGo(), []),
        ("foe", Dodge(), ["Defense: −2 grappled"]),
        ("rat", Wait(), []),
    ],
)
def test_the_form_shows_a_holds_penalty_unless_the_holder_lets_go(hold, key, action, shown):
    assert [narrator(hold, key).working(one) for one in RULES.appraise(hold, key, [action])] == shown
