import pytest

from rulesets.nsd20.gear import Weapon
from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.one_round import do, kinds, play
from tests.rulesets.nsd20.riding.stables import TRAINED, mounted

AXE = Weapon(key="axe", damage="5")


@pytest.mark.parametrize(
    ("pace", "skills", "faces", "told"),
    [
        ("walk", {}, {}, ["draws"]),
        ("trot", {}, {"check": 15}, ["manages", "draws"]),
        ("trot", {}, {"check": 14}, ["fumbles_task"]),
        ("trot", {"juggling": 0}, {"juggling": 10}, ["juggles", "draws"]),
        ("trot", {"juggling": 0}, {"juggling": 9, "check": 14}, ["juggles_in_vain", "fumbles_task"]),
    ],
)
def test_a_task_is_at_minus_five_at_a_trot_unless_it_is_juggled(pace, skills, faces, told):
    state = mounted(apart=50, skills=TRAINED | skills, stowed=["sword"])
    outcome = play(state, {"ana": [do("move", to=5, pace=pace), do("draw")]}, ride=15, **faces)
    events = kinds(outcome, "ana")
    assert events[events.index("moves") + 1 :] == told


@pytest.mark.parametrize(
    ("stunt", "faces", "last"),
    [
        (None, {"ride": 14, "bolt": 3}, "draws"),
        (None, {"ride": 14, "bolt": 6, "check": 14}, "fumbles_task"),
        ("jump", {"ride": 15, "athletics": 14}, "draws"),
    ],
    ids=["rears", "bolts", "balks"],
)
def test_a_trot_that_comes_to_nothing_jolts_only_if_the_mount_bolts(stunt, faces, last):
    order = [do("move", to=5, pace="trot", stunt=stunt), do("draw")]
    assert kinds(play(mounted(apart=50, stowed=["sword"]), {"ana": order}, **faces), "ana")[-1] == last


def test_nobody_is_jolted_on_foot():
    state = fight(
        [fighter("bo", [AXE]), fighter("ana")], [fighter("orc", res=1), fighter("imp")], pairing="free"
    )
    orders = {"bo": do("attack", "orc"), "ana": do("charge", "orc", fallback={"do": "grab", "target": "imp"})}
    assert kinds(play(state, orders, attack=12, resist=11), "ana")[-1] == "grabs"
