import pytest

from rulesets.core.interventions import Adjustment
from rulesets.nsd20.gear import Weapon
from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.one_round import BOW, SWORD, Throws, do, kinds, parts, play, rolled, with_memory

STRIKE = {"ana": do("attack", "orc")}


def duel(weapon=SWORD, ana=(), **orc):
    return fight([fighter("ana", [weapon], **dict(ana))], [fighter("orc", **orc)])


@pytest.mark.parametrize(
    ("face", "defense", "result"),
    [
        (9, 10, "miss"),
        (10, 10, "hit"),
        (17, 2, "hit"),
        (18, 13, "critical"),
        (18, 14, "hit"),
        (19, 14, "critical"),
        (19, 15, "hit"),
        (19, 20, "miss"),
        (20, 40, "critical"),
    ],
)
def test_a_critical_is_a_20_or_an_18_or_19_with_five_to_spare(face, defense, result):
    assert kinds(play(duel(defense=defense), STRIKE, attack=face, damage=1), "ana") == [result]


@pytest.mark.parametrize(
    ("weapon", "own", "theirs", "added"),
    [
        (SWORD, ["prone"], [], {"prone": -4}),
        (BOW, ["prone"], [], {}),
        (SWORD, ["invisible"], [], {"invisible": 2}),
        (BOW, ["invisible"], [], {"invisible": 2}),
        (SWORD, [], ["prone"], {"target_prone": 4}),
        (BOW, [], ["prone"], {"target_prone": -4}),
    ],
)
def test_states_weigh_differently_on_a_shot_and_on_a_blow(weapon, own, theirs, added):
    outcome = play(duel(weapon, {"states": own}, states=theirs, defense=30), STRIKE, attack=2)
    assert parts(rolled(outcome, "attack").total) == added


@pytest.mark.parametrize(("weapon", "added"), [(SWORD, {"outnumbering": 2}), (BOW, {})])
def test_a_shot_gains_nothing_from_numbers(weapon, added):
    state = fight([fighter("ana", [weapon]), fighter("bo"), fighter("cy")], [fighter("orc")])
    allies = ("bo", "cy") if weapon.ranged else ("bo",)
    outcome = play(state, STRIKE | dict.fromkeys(allies, do("attack", "orc")), attack=2)
    (own,) = (event for event in outcome.events if event.kind == "miss" and event.actor == "ana")
    assert parts(own.workings[0].total) == added


def test_each_aid_of_this_round_or_the_last_gives_two_once():
    state = fight([fighter("bo"), fighter("cy"), fighter("ana"), fighter("di")], [fighter("orc")])
    orders = {"bo": do("aid", "ana"), "cy": do("aid", "di"), **STRIKE}
    outcome = play(with_memory(state, aided=("ana",)), orders, aid=10, attack=2)
    assert parts(rolled(outcome, "attack").total) == {"aid": 4}
    assert outcome.state.fight.aided == ("di",)


@pytest.mark.parametrize(
    ("dodge", "added"),
    [(1, [("dodge_bonus", 1), ("dodge_lost", -1)]), (0, [("dodge_bonus", 0)]), (-1, [("dodge_bonus", -1)])],
)
def test_only_a_positive_dodge_is_lost(dodge, added):
    against = rolled(play(duel(dodge=dodge, states=["flat_footed"]), STRIKE, attack=2), "attack").against
    assert [(part.source, part.value) for part in against.parts] == [("defense", 10), *added]


@pytest.mark.parametrize(
    ("ana", "memory", "lost"),
    [
        ({}, {}, {}),
        ({"states": ["invisible"]}, {}, {"dodge_lost": -3}),
        ({}, {"surprised": ("orc",)}, {"dodge_lost": -3}),
        ({}, {"backs": (("orc", "ana"),)}, {"back_turned": -3}),
        ({}, {"backs": (("ana", "orc"),)}, {}),
    ],
)
def test_there_is_no_dodging_a_blow_that_is_not_seen_coming(ana, memory, lost):
    outcome = play(with_memory(duel(ana=ana, dodge=3), **memory), STRIKE, attack=2)
    assert parts(rolled(outcome, "attack").against) == {"defense": 10, "dodge_bonus": 3, **lost}


def test_a_stance_and_the_gms_modifier_add_to_defense():
    cover = Adjustment(id="a", fighter="orc", name="Cover", on="on_defense", value=1)
    outcome = play(with_memory(duel(), adjustments=(cover,)), STRIKE | {"orc": do("total_defense")}, attack=2)
    assert parts(rolled(outcome, "attack").against) == {"defense": 10, "total_defense": 4, "Cover": 1}


@pytest.mark.parametrize(
    ("state", "face", "kind"),
    [
        ("obscured", 25, "concealed"),
        ("obscured", 26, "hit"),
        ("invisible", 50, "concealed"),
        ("invisible", 51, "hit"),
    ],
)
def test_concealment_foils_a_blow_on_a_low_d100(state, face, kind):
    dice = Throws(attack=15, concealment=face, damage=1)
    outcome = play(duel(states=[state]), STRIKE, dice)
    assert kinds(outcome, "ana") == [kind]
    assert (dice.sides["attack"], dice.sides["concealment"]) == (20, 100)
    assert [rolled(outcome, one).total.parts[0].text for one in ("attack", "concealment")] == [
        "1d20",
        "1d100",
    ]


@pytest.mark.parametrize(
    ("weapon", "added"),
    [
        ({"trained": False}, {"untrained": -4}),
        ({"grip": "off_hand"}, {"off_hand": -4}),
        ({"trained": False, "grip": "off_hand"}, {"untrained": -4, "off_hand": -4}),
    ],
)
def test_an_untrained_weapon_and_the_off_hand_cost_four_each(weapon, added):
    outcome = play(duel(Weapon(key="w", damage="1", **weapon)), STRIKE, attack=2)
    assert parts(rolled(outcome, "attack").total) == added
