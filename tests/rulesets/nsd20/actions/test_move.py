import pytest

from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import (
    band,
    checked,
    described,
    do,
    duel,
    edited,
    hit,
    mounted,
    offer,
    options,
    placed,
    play,
    refusal,
)


def span(choice):
    return choice.fields[1].least, choice.fields[1].most


def test_the_spots_on_offer_are_a_move_away_or_two_after_another_move():
    state = placed(duel(meters=30), "ana", at=1.125).state
    assert span(offer(state, "move")) == (-7.875, 10.125)
    assert span(offer(state, "move", "after")) == (-16.875, 19.125)


def test_only_a_rider_is_offered_paces_and_stunts_and_as_far_as_a_gallop():
    choice = offer(mounted(meters=30), "move")
    assert (span(choice), [field.name for field in choice.fields[2:]]) == ((-36, 36), ["pace", "stunt"])
    assert len(offer(duel(meters=30), "move").fields) == 2


def test_the_goals_are_foes_out_of_reach_then_fallen_allies_then_the_others():
    fallen = [fighter("dead", health="dead"), fighter("out", health="dying")]
    at = {"dead": 5, "out": 9, "far": 8, "near": 4, "orc": 20, "rat": 2}
    state = fight([*band(["ana", "beside", "far", "near"]), *fallen], band(["orc", "rat"]), at=at)
    assert list(options(offer(state, "move"))) == ["orc", "out", "near", "far", ""]


@pytest.mark.parametrize(("meters", "tucked"), [(2, True), (2.5, False)])
def test_a_move_is_put_forward_when_the_likeliest_foe_is_out_of_reach(meters, tucked):
    assert offer(duel(meters=meters), "move").tucked is tucked


def test_without_positions_a_move_is_for_riders_and_for_leaving_a_melee():
    assert offer(duel(), "move") is None
    assert offer(play(duel(), ana=hit("orc")).state, "move").fields == ()
    assert list(options(offer(mounted(), "move"))) == ["orc", ""]


def test_the_grappled_cannot_move():
    state = duel(meters=30, states=["grappled"])
    assert offer(state, "move") is None
    assert "cannot move" in refusal(state, do("move", to=1))


@pytest.mark.parametrize(("pace", "meters"), [("walk", 12), ("trot", 24), ("gallop", 36)])
def test_a_move_covers_the_mounts_speed_times_its_pace(pace, meters):
    state = mounted(meters=90)
    for order in (do("move", to=meters, pace=pace), do("move", "orc", pace=pace)):
        round_ = play(state, ana=order)
        assert (round_.at("ana"), round_.at("horse")) == (meters, meters)
    assert f"up to {meters} m" in refusal(state, do("move", to=meters + 0.5, pace=pace))


@pytest.mark.parametrize("manner", [{"pace": "trot"}, {"stunt": "jump"}])
def test_paces_and_stunts_are_refused_on_foot(manner):
    assert "not riding" in refusal(duel(meters=30), do("move", to=1, **manner))


def test_with_positions_a_move_needs_a_goal_and_a_spot_overrides_a_target():
    state = duel(meters=30)
    assert "Say where" in refusal(state, do("move"))
    assert "not in this fight" in refusal(state, do("move", "nobody"))
    assert checked(state, "ana", do("move", "orc", to=0))[0].target is None


def test_a_second_move_starts_where_the_first_ends():
    assert play(duel(meters=30), ana=[do("move", to=9), do("move", to=18)]).at("ana") == 18


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"to": 0}, "Move to 0 m"),
        ({"target": "orc", "pace": "trot", "stunt": "jump"}, "Move up to Orc (At a trot) (Jump)"),
        ({}, "Break away"),
    ],
)
def test_a_move_is_described_by_its_goal_and_manner(fields, words):
    assert described(mounted(), do("move", **fields)) == words


@pytest.mark.parametrize(
    ("meters", "order", "told"),
    [
        (5, do("move", "orc"), "moves"),
        (2, do("move", "orc"), "closes_in"),
        (2, do("move", to=0), "already_there"),
        (0, do("move"), "breaks_away"),
    ],
)
def test_the_log_tells_what_came_of_a_move(meters, order, told):
    assert play(duel(meters=meters), ana=order).told("ana") == [told]


@pytest.mark.parametrize(
    ("change", "order"), [({"speed": 8}, do("move", to=9)), ({"states": ["grappled"]}, do("move", "orc"))]
)
def test_a_move_that_can_no_longer_be_made_is_lost_whole(change, order):
    state = duel(meters=30)
    round_ = play(edited(state, "ana", **change), given_in=state, ana=order)
    assert (round_.told("ana"), round_.at("ana")) == (["cannot_get_there"], 0)


@pytest.mark.parametrize(("pace", "told"), [("trot", "cannot_get_there"), ("walk", "moves")])
def test_whoever_is_no_longer_riding_can_only_walk(pace, told):
    state = mounted(meters=30)
    round_ = play(placed(state, "ana", mount=None).state, given_in=state, ana=do("move", to=5, pace=pace))
    assert round_.told("ana") == [told]


@pytest.mark.parametrize(("face", "meters"), [(15, 20), (14, 0)])
def test_a_mount_that_does_not_obey_does_not_make_the_move(face, meters):
    round_ = play(mounted(meters=30), {"ride": face, "bolt": 3}, ana=do("move", to=20, pace="trot"))
    assert round_.at("ana") == meters


def test_standing_up_is_for_the_prone():
    state = duel(states=["prone"])
    assert offer(duel(), "stand") is None
    assert "already standing" in refusal(state, do("stand"), do("stand"))
    assert play(duel(), given_in=state, ana=do("stand")).told("ana") == ["already_standing"]
    assert play(state, ana=do("stand")).condition("ana").states == ()
