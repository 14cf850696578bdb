import pytest

from tests.rulesets.nsd20.fights import RULES
from tests.rulesets.nsd20.rounds import do, duel, hit, mounted, placed, play, refusal


@pytest.mark.parametrize(
    ("ana", "orc", "told"), [(2.4, 4.4, "miss"), (0, 2.0004, "miss"), (0, 2.001, "out_of_reach")]
)
def test_reach_is_measured_to_the_millimeter(ana, orc, told):
    assert play(placed(duel(meters=orc), "ana", at=ana).state, ana=hit("orc")).told("ana") == [told]


@pytest.mark.parametrize(
    ("ana", "orc", "end"), [(0.0001, 5.1232, 3.123), (0, -5, -3), (0, -30, -9), (10, 5, 7), (0, 1, 0)]
)
def test_a_move_up_to_someone_stops_as_soon_as_they_are_in_reach(ana, orc, end):
    assert play(placed(duel(meters=orc), "ana", at=ana).state, ana=do("move", "orc")).at("ana") == end


@pytest.mark.parametrize("state", ["stunned", "dazed", "grappled"])
def test_a_rider_cannot_move_on_a_mount_that_cannot(state):
    assert "cannot move" in refusal(mounted(horse={"states": [state]}), do("move", "orc"))


def test_a_mount_does_not_move_by_itself_under_its_rider():
    assert "cannot move" in refusal(mounted(), do("move", "orc"), key="horse")


@pytest.mark.parametrize(("meters", "positions"), [(0, False), (5, True)])
def test_a_fight_keeps_its_positions_or_their_lack_when_someone_leaves(meters, positions):
    state = RULES.withdraw(duel(meters=meters), "orc", "helped", None).state
    assert ("Say where" in refusal(state, do("move"))) is positions
