import pytest

from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import band, do, duel, hit, play


def left_behind(round_):
    return [event.target for event in round_.outcome.events if event.kind == "turns_back"]


@pytest.mark.parametrize(("to", "foes", "defense"), [(-1, [], 13), (-1.5, ["orc"], 10)])
def test_a_back_is_turned_only_by_leaving_the_foes_reach(to, foes, defense):
    round_ = play(duel(meters=1, dodge=3), ana=do("move", to=to), orc=[do("move", "ana"), hit("ana")])
    assert round_.rolls("orc") == [(2, defense)]
    assert left_behind(round_) == foes


def test_whoever_is_not_engaged_walks_past_a_melee_freely():
    state = fight(band(["ana", "bruno"]), band("x"), at={"x": 1})
    assert left_behind(play(state, ana=do("move", to=-9), bruno=hit("x"))) == []


def test_a_back_is_not_turned_on_allies_bystanders_the_fallen_or_the_far():
    foes = [*band(["orc", "idle", "far"]), fighter("rat", res=1)]
    state = fight(band(["bruno", "ana", "carla"]), foes, at={"far": 30, "carla": 30})
    orders = {"bruno": hit("rat"), "ana": [hit("orc"), do("move", to=-9)], "carla": hit("far")}
    assert left_behind(play(state, {"bruno_attack": 15}, **orders)) == ["orc"]


def test_breaking_away_ends_ones_own_pairs_and_no_others():
    state = play(fight(band("ab"), band("xy")), a=hit("x"), b=hit("y")).state
    assert play(state, a=do("move")).state.fight.pairs == (("b", "y"),)
    assert play(state, a=[hit("x"), do("move")]).state.fight.pairs == (("b", "y"),)


def test_a_back_turned_after_the_foes_turn_lasts_through_their_next_one():
    state = play(duel(dodge=3, initiative=-1), ana=do("move"), orc=hit("ana")).state
    second = play(state, orc=hit("ana"))
    assert (second.rolls("orc"), play(second.state, orc=hit("ana")).rolls("orc")) == ([(2, 10)], [(2, 13)])
