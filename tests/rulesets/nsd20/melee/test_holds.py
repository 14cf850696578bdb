import pytest

from tests.rulesets.nsd20.rounds import adjusted, do, duel, edited, placed, play


def held():
    return play(duel(), {"attack": 11, "resist": 10}, ana=do("grab", "orc")).state


@pytest.mark.parametrize(("meters", "states"), [(2, ("grappled",)), (2.5, ())])
def test_a_hold_gives_way_beyond_reach(meters, states):
    assert placed(held(), "ana", at=meters).condition("orc").states == states


def test_a_hold_gives_way_when_the_holder_cannot_act():
    round_ = play(edited(held(), "ana", states=["dazed"]))
    assert (round_.told("orc"), round_.condition("orc").states) == (["hold_ends"], ())


def test_a_hold_that_the_gm_has_lifted_is_forgotten_without_a_word():
    round_ = play(edited(held(), "orc", states=[]))
    assert (round_.told("orc"), round_.state.fight.held_by) == ([], {})


def test_letting_go_does_not_end_a_grapple_that_the_gm_has_imposed():
    round_ = play(adjusted(held(), "orc", state="grappled"), ana=do("let_go"))
    assert (round_.condition("orc").states, round_.state.fight.held_by) == (("grappled",), {})
