from rulesets.nsd20.fight import remembering
from tests.rulesets.nsd20.fights import fight
from tests.rulesets.nsd20.rounds import band, do, hit, placed, play


def test_up_to_four_strike_a_foe_who_is_passing_by_with_the_bonus_for_all():
    state = fight(band("abcdef"), band("x"), at={"f": 9})
    round_ = play(state, **dict.fromkeys("abcde", hit("x")), x=[do("move", "f"), hit("f")])
    assert (round_.rolls("a"), round_.told("e")) == ([(8, 10)], ["waits_for_room"])


def test_each_of_two_melees_is_split():
    state = fight(band("abcd"), band("wxyz"), at=dict.fromkeys("cdyz", 30))
    round_ = play(state, a=hit("w"), b=hit("w"), c=hit("y"), d=hit("y"), x=hit("b"), z=hit("d"))
    assert round_.struck("b") + round_.struck("d") == ["x", "z"]


def test_a_blow_that_does_not_reach_draws_no_bystander_into_a_melee():
    state = fight(band("abc"), band("xy"), at={"c": 30})
    assert play(state, a=hit("x"), b=hit("x"), c=hit("y")).struck("b") == ["x"]


def test_four_is_the_most_on_one_from_all_sides_and_those_who_were_there_stay():
    state = fight(band("abcde"), band("x"))
    for key in "cde":
        state = placed(state, key, side="wolves").state
    state = remembering(state, pairs=tuple((key, "x") for key in "cde"))
    round_ = play(state, **dict.fromkeys("abcde", hit("x")))
    assert [key for key in "abcde" if round_.told(key) == ["waits_for_room"]] == ["b"]
