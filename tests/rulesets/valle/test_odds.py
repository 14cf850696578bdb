import pytest

from rulesets.core.odds import LOST, OUT_OF_REACH, LoadedDice
from rulesets.valle.actions import Attack, Dodge, LetGo
from tests.rulesets.valle.fights import RULES, SWORD, adjusted, fight, fighter, holding


def odds(state, maneuver=None, secret=()):
    return RULES.odds(state, "ana", [Attack(target="foe", maneuver=maneuver)], secret)


def table(measures):
    return {one.label.say("en"): (pytest.approx(one.value), one.is_chance) for one in measures}


@pytest.fixture
def duel():
    return fight(fighter("ana", SWORD), fighter("foe", protection=2))


@pytest.mark.parametrize(
    ("maneuver", "measures"),
    [
        # A d10 beats another 45 times in 100, or 36 at −1. A d8 less 2 is 0, 0, 1, 2, 3, 4, 5 or 6.
        (None, {"Hit": (0.45, True), "Wound": (0.45 * 2 / 8, True), "Damage": (0.45 * 21 / 8, False)}),
        ("exhaust", {"Hit": (0.36, True), "Damage": (0.36 * 21 / 8, False)}),
        ("trip", {"Success": (0.36, True)}),
    ],
)
def test_the_odds_against_an_open_sheet(duel, maneuver, measures):
    assert table(odds(duel, maneuver).measures) == measures


def test_against_a_secret_sheet_the_odds_are_given_for_each_defense_and_toughness(duel):
    veiled = odds(duel, secret=["foe"])
    assert table(veiled.by_defense.steps[0]) == {"Hit": (1, True), "Damage": (4.5, False)}
    assert table(veiled.by_defense.steps[6]) == {"Hit": (0.4, True), "Damage": (0.4 * 4.5, False)}
    assert table(veiled.by_armor.steps[7]) == {"A hit wounds": (2 / 8, True)}
    assert veiled.note is None


@pytest.mark.parametrize(("maneuver", "noted"), [("trip", False), ("exhaust", True), ("grapple", True)])
def test_a_maneuver_that_cannot_wound_has_no_scale_of_toughness(duel, maneuver, noted):
    veiled = odds(duel, maneuver, ["foe"])
    assert (veiled.by_armor, veiled.note is not None) == (None, noted)


@pytest.mark.parametrize("attack", ["2d6>=5", "1d10", "3d10", "1d100"])
def test_the_scale_of_defenses_fits_the_attackers_dice(attack):
    scale = odds(fight(fighter("ana", attack=attack), fighter("foe")), secret=["foe"]).by_defense
    assert set(scale.marks) <= scale.steps.keys()
    assert len(scale.steps) <= 31
    assert scale.steps[scale.marks[0]][0].value > 0.5 > scale.steps[scale.marks[-1]][0].value


def test_an_attack_that_would_be_lost_says_why():
    assert odds(fight(fighter("ana"), fighter("foe"), at={"foe": 3}, reach=2)).note == OUT_OF_REACH
    assert odds(fight(fighter("ana"), fighter("foe", wounds=3))).note == LOST


@pytest.mark.parametrize(("also", "rolls"), [([], True), ([Dodge()], False), ([LetGo()], False)])
def test_roll_now_knows_that_only_the_hold_keeps_a_foe_in_reach(also, rolls):
    state = holding(fight(fighter("ana"), fighter("foe"), reach=0))
    state = RULES.resolve(
        state, {"ana": [Attack(target="foe", maneuver="push")]}, LoadedDice({"attack": 9})
    ).state
    assert bool(RULES.foretell(state, "ana", [Attack(target="foe"), *also], LoadedDice())) is rolls


def test_with_no_resistance_even_a_blow_that_protection_stops_is_a_wound():
    state = fight(fighter("ana", SWORD), fighter("foe", protection=4, resistance=0))
    assert table(odds(state).measures)["Wound"] == (0.45, True)


@pytest.mark.parametrize("modifier", [-1, -2])
def test_a_pool_with_no_dice_left_counts_as_0_in_the_odds(modifier):
    state = fight(fighter("ana", attack="1d6+1d4"), fighter("foe", defense="2"), penalty_on="dice")
    state = adjusted(state, "ana", value=modifier, on="on_attack")
    assert table(odds(state).measures)["Hit"] == (0.5, True)


@pytest.mark.parametrize(("item", "chance"), [("weapon", 0.5), ("shield", 0.4)])
def test_a_secret_foe_is_taken_to_hold_whatever_a_disarm_goes_for(duel, item, chance):
    veiled = RULES.odds(duel, "ana", [Attack(target="foe", maneuver="disarm", item=item)], ["foe"])
    assert table(veiled.by_defense.steps[5]) == {"Success": (chance, True)}
