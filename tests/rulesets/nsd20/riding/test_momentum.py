import pytest

from tests.rulesets.nsd20.one_round import BOW, PIKE, SWORD, do, parts, play, told
from tests.rulesets.nsd20.riding.stables import TRAINED, mounted

FEATS = [
    {"name": "Powerful charge", "value": 2, "on": "on_charge"},
    {"name": "Kick", "value": 7, "on": "on_damage"},
]
HORSE = {"strength": 18, "feats": FEATS}
MOVE, STRIKE = do("move", "orc"), do("attack", "orc")


def added(state, orders):
    outcome = play(state, orders, ride=20, attack=15, damage=1)
    return parts(told(outcome, "hit").workings[-1].total)


@pytest.mark.parametrize(
    ("weapon", "order", "expected"),
    [
        (SWORD, [STRIKE], {}),
        (SWORD, [STRIKE, MOVE], {}),
        (SWORD, [MOVE, STRIKE], {"mount_weight": 4}),
        (SWORD, [do("charge", "orc")], {"mount_weight": 4, "Powerful charge": 2}),
        (BOW, [MOVE, STRIKE], {}),
    ],
)
def test_a_mount_that_has_moved_puts_its_weight_behind_a_hand_to_hand_blow(weapon, order, expected):
    assert added(mounted([weapon], HORSE, skills=TRAINED), {"ana": order}) == expected


@pytest.mark.parametrize("target", ["ana", "horse"])
@pytest.mark.parametrize(
    ("weapon", "order", "expected"),
    [(PIKE, [MOVE], {"oncoming_weight": 4}), (PIKE, [], {}), (SWORD, [MOVE], {})],
)
def test_a_polearm_turns_the_weight_of_an_oncoming_mount_against_it(target, weapon, order, expected):
    state = mounted(horse=HORSE, orc={"weapons": [weapon]}, orc_first=True)
    assert added(state, {"ana": order, "orc": do("attack", target)}) == expected


@pytest.mark.parametrize(("order", "expected"), [([MOVE], {"oncoming_weight": 4}), ([], {})])
def test_a_polearm_that_strikes_last_gains_only_if_the_mount_did_move(order, expected):
    clash = {"ana": STRIKE, "orc": do("attack", "ana")}
    state = play(mounted(horse=HORSE, orc={"weapons": [PIKE]}), clash, ride=20, attack=2).state
    assert added(state, {"ana": order, "orc": do("attack", "ana")}) == expected
