import pytest

from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.rounds import (
    AXE,
    BOW,
    band,
    do,
    duel,
    edited,
    hit,
    mounted,
    offer,
    options,
    play,
    refusal,
)

WINS = {"attack": 11, "resist": 10}
MANEUVERS = ["disarm", "trip", "grab"]


def armed(**fields):
    return fighter("orc", [AXE], **fields)


def holding():
    """Ana holds the orc."""
    return play(fight(band(["ana", "bruno"]), band(["orc", "rat"])), WINS, ana=do("grab", "orc")).state


@pytest.mark.parametrize("name", MANEUVERS)
def test_a_maneuver_is_offered_against_foes_within_a_move(name):
    assert list(options(offer(duel(meters=11), name))) == ["orc"]
    assert offer(duel(meters=11.5), name) is None


def test_only_a_trip_is_offered_against_a_mount():
    targets = [list(options(offer(mounted(), name, key="orc"))) for name in MANEUVERS]
    assert targets == [["ana"], ["ana", "horse"], ["ana"]]


@pytest.mark.parametrize("name", MANEUVERS)
@pytest.mark.parametrize(("face", "told"), [(11, "{}s"), (10, "{}_fails")])
def test_a_maneuver_must_beat_the_defenders_roll(name, face, told):
    round_ = play(duel(orc=armed()), {**WINS, "attack": face}, ana=do(name, "orc"))
    assert round_.told("ana") == [told.format(name)]


@pytest.mark.parametrize(
    ("face", "percent", "told"), [(11, 26, "trips"), (11, 25, "trip_fails"), (10, 99, "trip_fails")]
)
def test_concealment_can_spoil_a_maneuver_but_never_rescue_one(face, percent, told):
    dice = {**WINS, "attack": face, "concealment": percent}
    assert play(duel(orc=armed(states=["obscured"])), dice, ana=do("trip", "orc")).told("ana") == [told]


@pytest.mark.parametrize(("name", "states"), [("disarm", []), ("trip", ["prone"]), ("grab", ["grappled"])])
def test_a_maneuver_that_would_change_nothing_is_not_rolled(name, states):
    assert play(duel(orc=fighter("orc", states=states)), ana=do(name, "orc")).told("ana") == ["pointless"]


def test_a_maneuver_is_not_for_the_fallen_nor_for_a_bow():
    assert "already fallen" in refusal(duel(orc=armed(health="dying")), do("trip", "orc"))
    assert "hand-to-hand" in refusal(duel(BOW), do("trip", "orc", weapon="bow"))


@pytest.mark.parametrize(("face", "told"), [(15, ["keeps_seat", "trips"]), (14, ["unsteady"])])
def test_a_rider_checks_their_seat_before_a_maneuver(face, told):
    assert play(mounted(), {**WINS, "ride": face}, ana=do("trip", "orc")).told("ana") == told


@pytest.mark.parametrize(("name", "total"), [("grab", 6), ("trip", 11)])
def test_at_a_trot_a_grab_is_handiwork_and_a_trip_is_not(name, total):
    round_ = play(mounted(), WINS, ana=[do("move", "orc", pace="trot"), do(name, "orc")])
    assert round_.rolls("ana") == [(total, 10)]


@pytest.mark.parametrize(("order", "dropped"), [(hit("ana", weapon="bow"), "bow"), (do("wait"), "axe")])
def test_the_disarmed_drop_the_weapon_of_their_order_or_else_the_first_in_hand(order, dropped):
    round_ = play(
        duel(orc=fighter("orc", [AXE, BOW])), {**WINS, "orc_attack": 2}, ana=do("disarm", "orc"), orc=order
    )
    assert round_.condition("orc").dropped == (dropped,)


def test_whoever_grabs_another_lets_go_of_the_first():
    round_ = play(holding(), WINS, ana=[do("move"), do("grab", "rat")])
    assert (round_.condition("orc").states, round_.state.fight.held_by) == ((), {"rat": "ana"})


def test_only_a_holder_can_let_go():
    state = holding()
    assert offer(state, "let_go", "free")
    assert play(state, ana=do("let_go")).condition("orc").states == ()
    for fight_, key in ((state, "bruno"), (state.without({"orc"}), "ana")):
        assert offer(fight_, "let_go", "free", key) is None
        assert "not holding anyone" in refusal(fight_, do("let_go"), key=key)


@pytest.mark.parametrize(
    ("face", "told", "states"), [(11, "breaks_free", ()), (10, "struggles", ("grappled",))]
)
def test_breaking_a_hold_must_beat_the_holders_roll(face, told, states):
    round_ = play(holding(), {**WINS, "attack": face}, orc=do("break_free"))
    assert (round_.told("orc"), round_.condition("orc").states) == ([told], states)


@pytest.mark.parametrize(
    ("face", "told"), [(13, ["breaks_free", "moves"]), (12, ["struggles", "cannot_get_there"])]
)
def test_with_no_holder_it_takes_strength_against_15_and_then_they_can_move(face, told):
    state = duel(meters=20, states=["grappled"], strength=14)
    assert play(state, {"check": face}, ana=[do("break_free"), do("move", to=5)]).told("ana") == told


def test_whoever_is_free_does_not_struggle():
    state = duel(states=["grappled"])
    assert play(edited(state, "ana", states=[]), given_in=state, ana=do("break_free")).told("ana") == [
        "already_free"
    ]
    assert "Nothing is holding" in refusal(duel(), do("break_free"))
