from rulesets.nsd20.fight import remembering
from tests.rulesets.nsd20.fights import fight
from tests.rulesets.nsd20.rounds import band, offer, options


def test_a_target_shows_how_far_it_is_only_when_out_of_reach():
    state = fight(band(["ana", "bruno"]), band("xyz"), at={"x": 2, "y": 2.5, "z": 7, "bruno": 7})
    assert options(offer(remembering(state, pairs=(("bruno", "z"),)), "attack")) == {
        "x": "",
        "y": "2.5 m away",
        "z": "7 m away, paired with Bruno",
    }


def test_a_target_with_three_on_them_still_has_room():
    state = fight(band(["ana", *"abc"]), band("x"))
    state = remembering(state, pairs=tuple((key, "x") for key in "abc"))
    assert options(offer(state, "attack")) == {"x": "paired with A, B, C"}


def test_allies_are_listed_nearest_first():
    state = fight(band(["ana", "far", "near"]), band("x"), at={"far": 9, "near": -4})
    assert list(options(offer(state, "aid"))) == ["near", "far"]
