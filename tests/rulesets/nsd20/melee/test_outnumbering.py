import pytest

from rulesets.nsd20.fight import remembering
from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import AXE, BOW, SPEAR, band, do, hit, play


def bonus(round_, key):
    return round_.rolls(key)[0][0] - 2


@pytest.mark.parametrize(("keys", "each"), [("a", 0), ("ab", 2), ("abc", 4), ("abcd", 6), ("abcde", 6)])
def test_each_ally_adds_2_up_to_6(keys, each):
    round_ = play(fight(band(keys), band("x"), pairing="free"), **dict.fromkeys(keys, hit("x")))
    assert {bonus(round_, key) for key in keys} == {each}


def test_blows_at_an_ally_or_at_someone_already_down_make_no_melee():
    state = fight(band("abc"), [fighter("x", health="unconscious", defense=30)])
    for target, total in (("c", 2), ("x", 2 + 4)):
        round_ = play(state, a=hit(target), b=hit(target))
        assert (round_.rolls("a")[0][0], round_.state.fight.pairs) == (total, ())


def test_a_loose_mount_neither_counts_nor_is_outnumbered():
    state = remembering(fight(band("abm"), band("xn")), mounts=("m", "n"))
    assert bonus(play(state, a=hit("x"), m=hit("x")), "a") == 0
    assert bonus(play(state, a=hit("n"), b=hit("n")), "a") == 0


def test_an_ally_who_has_just_fallen_or_who_shoots_adds_nothing():
    state = fight([fighter("x")], [fighter("a", res=1), fighter("b"), fighter("c", [BOW])])
    state = remembering(state, pairs=(("a", "x"), ("b", "x"), ("c", "x")))
    assert bonus(play(state, {"x_attack": 15}, x=hit("a"), b=hit("x"), c=hit("x")), "b") == 0


def test_an_ally_who_struck_and_left_still_counts():
    state = fight(band("ab"), band("x"), at={"x": 1})
    assert bonus(play(state, a=[hit("x"), do("move", to=-9)], b=hit("x")), "b") == 2


def test_an_ally_who_was_stopped_on_the_way_does_not_count():
    heroes = [fighter("a"), fighter("b")]
    state = fight(heroes, [fighter("x"), fighter("y", [BOW], strength=38)], at={"b": 9})
    orders = {"a": hit("x"), "b": [do("move", "x"), hit("x")], "y": hit("b")}
    assert bonus(play(state, {"y_attack": 12, "wound_save": 17}, **orders), "a") == 0


def test_with_free_pairing_nobody_is_redirected_and_a_pair_ends_when_one_turns_to_another():
    state = remembering(fight(band("ab"), band("xy"), pairing="free"), pairs=(("a", "x"), ("b", "y")))
    round_ = play(state, a=hit("y"), x=hit("a"))
    assert (round_.struck("a"), bonus(round_, "a")) == (["y"], 0)
    assert play(state, a=hit("y")).state.fight.pairs == (("a", "y"), ("b", "y"))


def test_whoever_was_given_an_opponent_who_has_fallen_strikes_whom_they_declared():
    state = fight([*band("ab"), fighter("c", [BOW])], [fighter("x"), fighter("y", res=1)])
    round_ = play(state, {"c_attack": 15}, a=hit("x"), b=hit("x"), c=hit("y"), y=hit("b"))
    assert (round_.struck("b"), bonus(round_, "b")) == (["x"], 2)


def test_whoever_was_given_an_opponent_who_has_gone_strikes_whom_they_declared():
    state = fight(band("yx"), band("ab"), at={"y": 1})
    round_ = play(state, y=[hit("b"), do("move", to=9)], a=hit("x"), b=hit("x"))
    assert round_.struck("b") == ["x"]


def test_the_opponent_given_is_at_hand_while_still_on_the_way():
    state = fight(band("ab"), band("xy"), at={"y": 9})
    assert play(state, a=hit("x"), b=hit("x"), y=[do("move", "b"), hit("b")]).struck("b") == ["y"]


def test_a_fifth_whose_target_falls_takes_their_fallback():
    state = fight(band("abcde"), [fighter("x", res=1)])
    orders = {**dict.fromkeys("abcd", hit("x")), "e": hit("x", fallback=do("total_defense"))}
    assert play(state, **orders).told("e") == ["waits_for_room"]
    assert play(state, {"d_attack": 15}, **orders).told("e") == ["target_down", "falls_back", "defends"]


def test_a_pair_that_was_foreseen_and_never_met_is_forgotten_and_one_that_clashed_is_not():
    state = fight([fighter("a", [SPEAR], strength=24)], band("x"), at={"x": 9})
    orders = {"a": hit("x"), "x": [do("move", "a"), hit("a")]}
    assert play(state, {"a_attack": 12, "wound_save": 17}, **orders).state.fight.pairs == (("a", "x"),)
    state = fight([fighter("a", [BOW], strength=38)], band("x"), at={"x": 9})
    assert play(state, {"a_attack": 12, "wound_save": 17}, **orders).state.fight.pairs == ()


def test_a_pair_binds_neither_a_shot_nor_a_blow_at_someone_already_down():
    state = fight(band("a", AXE, BOW), [*band("xy"), fighter("z", health="unconscious", defense=30)])
    state = remembering(state, pairs=(("a", "x"),))
    assert play(state, a=hit("y", weapon="bow")).struck("a") == ["y"]
    assert play(state, a=hit("z")).struck("a") == ["z"]
