import pytest

from tests.rulesets.nsd20.fights import RULES, fighter
from tests.rulesets.nsd20.rounds import adjusted, do, duel, hit, play


def after_lifting(state):
    return RULES.adjuster.lift_one(state, "spell").state.characters["orc"].condition.states


@pytest.mark.parametrize("state", ["stunned", "grappled", "shaken"])
def test_a_state_goes_with_its_adjustment_unless_it_was_there_before(state):
    assert after_lifting(adjusted(duel(), "orc", state=state)) == ()
    assert after_lifting(adjusted(duel(orc=fighter("orc", states=[state])), "orc", state=state)) == (state,)


def test_a_hold_outlasts_an_adjustments_grapple_and_keeps_no_other_state():
    held = play(duel(), {"attack": 11, "resist": 10}, ana=do("grab", "orc")).state
    for state in ("grappled", "shaken"):
        assert after_lifting(adjusted(held, "orc", state=state)) == ("grappled",)


def test_a_wounds_stun_outlasts_an_adjustments():
    stunned = play(duel(strength=24), {"attack": 12, "wound_save": 17}, ana=hit("orc")).state
    assert after_lifting(adjusted(stunned, "orc", state="stunned")) == ("stunned",)
