import pytest

from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import (
    SPEAR,
    band,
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

MOUNT, CALM = do("mount", "horse"), do("calm")


def stable(meters=0, orc=None, orc_at=0):
    heroes = [*band(["ana", "bruno"]), fighter("horse", rideable=True, speed=12)]
    return fight(heroes, [orc or fighter("orc")], at={"horse": meters, "orc": orc_at})


def frightened():
    return mounted(horse={"states": ["shaken"]})


def test_a_rideable_ally_within_a_move_can_be_mounted():
    assert list(options(offer(stable(11), "mount"))) == ["horse"]
    assert offer(stable(11.5), "mount") is None


def test_whoever_has_been_ridden_can_be_mounted_again():
    assert not refusal(mounted(), do("dismount"), MOUNT)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda state: edited(state, "horse", rideable=False),
        lambda state: edited(state, "horse", states=["prone"]),
        lambda state: edited(state, "ana", states=["prone"]),
        lambda state: edited(state, "ana", states=["grappled"]),
        lambda state: placed(state, "horse", side="foes").state,
        lambda state: placed(state, "bruno", mount="horse").state,
        lambda state: placed(state, "horse", mount="bruno").state,
        lambda state: placed(state, "ana", mount="bruno").state,
        lambda state: placed(state, "bruno", mount="ana").state,
    ],
    ids=["no mount", "fallen", "prone", "held", "a foe's", "taken", "a rider", "riding", "ridden"],
)
def test_mounting_takes_a_free_mount_of_ones_side_and_a_rider_on_their_feet(spoil):
    state = spoil(stable())
    assert offer(state, "mount") is None
    assert "cannot mount Horse" in refusal(state, MOUNT)
    assert play(state, given_in=stable(), ana=MOUNT).told("ana") == ["cannot_mount"]


def test_a_rider_takes_the_mounts_place_and_goes_on_at_its_speed():
    round_ = play(placed(stable(2), "horse", height=1).state, ana=[MOUNT, do("move", to=14)])
    seat = round_.state.fight.place("ana")
    assert (seat.mount, seat.at, seat.height, round_.state.fight.mounts) == ("horse", 14, 1, ("horse",))


@pytest.mark.parametrize(("meters", "told"), [(2, "miss"), (3, "out_of_reach")])
def test_a_spear_meets_someone_whom_mounting_brings_within_its_reach(meters, told):
    state = stable(meters, fighter("orc", [SPEAR]), orc_at=4)
    assert play(state, ana=MOUNT, orc=hit("ana")).told("orc") == ["polearm_first", told]


def test_only_a_rider_dismounts():
    state = mounted()
    assert offer(state, "dismount")
    assert offer(duel(), "dismount") is None
    assert "not riding" in refusal(state, do("dismount"), do("dismount"))
    assert play(state, ana=do("dismount")).state.fight.place("ana").mount is None


@pytest.mark.parametrize("order", [CALM, do("dismount")], ids=lambda order: order.do)
def test_whoever_is_on_foot_by_their_turn_neither_calms_nor_dismounts(order):
    state = frightened()
    assert play(placed(state, "ana", mount=None).state, given_in=state, ana=order).told("ana") == [
        "not_riding"
    ]


def test_only_a_frightened_mount_is_calmed():
    assert offer(frightened(), "calm")
    for state in (mounted(), duel()):
        assert offer(state, "calm") is None
        assert "not riding a frightened mount" in refusal(state, CALM)


@pytest.mark.parametrize(("face", "states"), [(15, ()), (14, ("shaken",))])
def test_calming_a_mount_takes_a_15(face, states):
    assert play(frightened(), {"ride": face, "bolt": 3}, ana=CALM).condition("horse").states == states


@pytest.mark.parametrize(("face", "checks"), [(15, 1), (14, 2)])
def test_a_second_try_at_calming_is_rolled_only_if_the_first_fails(face, checks):
    round_ = play(frightened(), {"ride": face, "bolt": 3}, ana=[CALM, CALM])
    assert len(round_.rolls("ana", "ride")) == checks
