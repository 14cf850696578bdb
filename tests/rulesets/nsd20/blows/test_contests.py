import pytest

from rulesets.nsd20.gear import Weapon
from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.one_round import BOW, SWORD, do, kinds, parts, play, rolled, rolls, with_memory

BLOCKED = {"ana": do("attack", "orc"), "orc": do("block")}


def duel(weapon=SWORD, **orc):
    return fight([fighter("ana", [weapon])], [fighter("orc", [SWORD], **orc)])


@pytest.mark.parametrize(("attack", "kind"), [(10, "trip_fails"), (11, "trips")])
def test_a_maneuver_must_beat_the_defenders_roll(attack, kind):
    assert kinds(play(duel(), {"ana": do("trip", "orc")}, attack=attack, resist=10), "ana") == [kind]


def test_the_helpless_put_up_no_roll_against_a_maneuver():
    outcome = play(duel(states=["helpless"]), {"ana": do("trip", "orc")}, attack=1)
    assert (kinds(outcome, "ana"), rolled(outcome, "attack").against.value) == (["trips"], 0)


@pytest.mark.parametrize(("kind", "added"), [("melee", {"untrained": -4}), ("missile", {})])
def test_a_maneuver_is_resisted_with_a_hand_to_hand_weapon_or_else_a_fist(kind, added):
    orc = fighter("orc", [Weapon(key="w", damage="1", kind=kind, trained=False)])
    outcome = play(fight([fighter("ana")], [orc]), {"ana": do("trip", "orc")}, attack=2, resist=10)
    assert parts(rolled(outcome, "attack").against) == added


@pytest.mark.parametrize(
    ("attack", "block", "kind"), [(15, 15, "blocked"), (15, 14, "hit"), (19, 19, "blocked")]
)
def test_a_block_has_only_to_match_the_attack(attack, block, kind):
    assert kinds(play(duel(), BLOCKED, attack=attack, block=block, damage=1), "ana") == [kind]


@pytest.mark.parametrize(
    ("state", "attack"),
    [
        (duel(), 20),
        (duel(BOW), 15),
        (duel(states=["helpless"]), 15),
        (with_memory(duel(), backs=(("orc", "ana"),)), 15),
    ],
    ids=["a natural 20", "a shot", "while helpless", "from behind"],
)
def test_some_blows_cannot_be_blocked(state, attack):
    outcome = play(state, BLOCKED, attack=attack, block=20, damage=1)
    assert (rolls(outcome, "block"), kinds(outcome, "orc")[0]) == ([], "hurt")


def test_a_block_meets_one_blow_a_round():
    state = fight([fighter("ana"), fighter("bo")], [fighter("orc", [SWORD])])
    outcome = play(state, BLOCKED | {"bo": do("attack", "orc")}, attack=12, block=20, damage=1)
    assert (kinds(outcome, "ana"), kinds(outcome, "bo")) == (["blocked"], ["hit"])


def test_there_is_no_block_with_a_weapon_that_has_been_knocked_away():
    state = fight([fighter("bo"), fighter("ana")], [fighter("orc", [SWORD])])
    outcome = play(state, BLOCKED | {"bo": do("disarm", "orc")}, attack=12, resist=1, block=20, damage=1)
    assert (kinds(outcome, "bo"), kinds(outcome, "ana")) == (["disarms"], ["hit"])


def test_a_blow_that_gets_past_concealment_can_still_be_blocked():
    outcome = play(duel(states=["obscured"]), BLOCKED, attack=12, concealment=99, block=12)
    assert kinds(outcome, "ana") == ["blocked"]
