import pytest

from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import (
    BOW,
    FLAIL,
    band,
    do,
    duel,
    hit,
    mounted,
    offer,
    options,
    play,
    refusal,
)


def party(*weapons, **ana):
    return fight([fighter("ana", weapons, **ana), fighter("bruno")], [fighter("orc")])


def test_aid_is_offered_for_standing_allies_within_a_move_and_not_for_mounts():
    heroes = [*band(["ana", "far", "near", "horse"]), fighter("out", health="unconscious")]
    state = fight(heroes, [fighter("orc")], at={"near": 11, "far": 11.5}, mounts={"ana": "horse"})
    assert list(options(offer(state, "aid"))) == ["near"]
    assert offer(duel(), "aid") is offer(mounted(), "aid") is None


def test_a_foe_cannot_be_aided():
    assert "Orc is not an ally" in refusal(party(), do("aid", "orc"))


@pytest.mark.parametrize(("face", "told", "total"), [(10, "assists", 4), (9, "assists_in_vain", 2)])
def test_aid_takes_a_10_to_give_its_2(face, told, total):
    round_ = play(party(), {"aid": face}, ana=do("aid", "bruno"), bruno=hit("orc"))
    assert (round_.told("ana"), round_.rolls("bruno")) == ([told], [(total, 10)])


def test_aid_is_rolled_with_the_hand_to_hand_weapon():
    assert play(party(BOW, FLAIL), {"aid": 10}, ana=do("aid", "bruno")).rolls("ana", "aid") == [(6, 10)]


def test_a_rider_who_is_unsteady_gives_no_aid():
    state = fight(band(["ana", "horse", "bruno"]), [fighter("orc")], mounts={"ana": "horse"})
    assert play(state, {"ride": 14}, ana=do("aid", "bruno")).told("ana") == ["unsteady"]
