import pytest

from tests.rulesets.nsd20.fights import RULES, fighter
from tests.rulesets.nsd20.rounds import AXE, BOW, duel, hit, play


def roll(weapon, states=(), target=(), health="unhurt"):
    """A 2 against DEF 20 and DODGE 3."""
    orc = fighter("orc", defense=20, dodge=3, states=target)
    return play(duel(weapon, states=states, health=health, orc=orc), ana=hit("orc")).rolls("ana")[0]


@pytest.mark.parametrize(
    ("state", "defense", "melee", "ranged"),
    [
        ("stunned", 18, 0, 0),
        ("dazed", 23, 0, 0),
        ("flat_footed", 20, 0, 0),
        ("grappled", 16, 0, 0),
        ("shaken", 23, 0, 0),
        ("helpless", 12, 4, 4),
        ("prone", 23, 4, -4),
        ("obscured", 23, 0, 0),
    ],
)
def test_what_a_state_does_to_attacks_against_its_bearer(state, defense, melee, ranged):
    assert [roll(weapon, target=[state]) for weapon in (AXE, BOW)] == [
        (2 + melee, defense),
        (2 + ranged, defense),
    ]


@pytest.mark.parametrize(
    ("state", "defense", "melee", "ranged"),
    [("shaken", 23, -2, -2), ("invisible", 20, 2, 2), ("prone", 23, -4, 0), ("flat_footed", 23, 0, 0)],
)
def test_what_a_state_does_to_its_bearers_attacks(state, defense, melee, ranged):
    assert [roll(weapon, [state]) for weapon in (AXE, BOW)] == [(2 + melee, defense), (2 + ranged, defense)]


@pytest.mark.parametrize(
    ("health", "penalty"), [("weakened", 0), ("badly_wounded", -2), ("incapacitated", -5)]
)
def test_only_the_current_rung_of_health_counts(health, penalty):
    assert roll(AXE, health=health) == (2 + penalty, 23)


@pytest.mark.parametrize(
    ("states", "chance"), [(["obscured"], 25), (["invisible"], 50), (["obscured", "invisible"], 50)]
)
def test_concealment_spoils_its_share_of_hits_and_does_not_stack(states, chance):
    state = duel(orc=fighter("orc", states=states))
    told = [
        play(state, {"attack": 15, "concealment": face}, ana=hit("orc")).told("ana")
        for face in (chance, chance + 1)
    ]
    assert told == [["concealed"], ["hit"]]


@pytest.mark.parametrize("state", ["stunned", "dazed", "flat_footed", "grappled", "shaken", "prone"])
def test_only_the_stunned_and_the_dazed_lose_their_turn(state):
    assert RULES.awaits(duel(states=[state]), "ana") is (state not in ("stunned", "dazed"))
