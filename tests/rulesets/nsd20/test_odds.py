"""Each figure is worked out by counting faces."""

import pytest

from rulesets.core.interventions import Adjustment
from rulesets.core.odds import LOST, OUT_OF_REACH
from rulesets.dice.odds import TooManyWays
from rulesets.nsd20.gear import Armor, Weapon
from tests.rulesets.nsd20.fights import RULES, fight, fighter
from tests.rulesets.nsd20.one_round import do, with_memory
from tests.rulesets.nsd20.riding.stables import TRAINED, mounted

STRIKE, TRIP = do("attack", "orc"), do("trip", "orc")
FOUR = Weapon(key="w", damage="4")


def duel(damage="4", ana=(), apart=0, **orc):
    """Against DEF 10, faces 10 to 17 hit, and 18 to 20 are critical."""
    hero = fighter("ana", [Weapon(key="w", damage=damage)], **dict(ana))
    return fight([hero], [fighter("orc", **orc)], at={"orc": apart})


def odds(state, *order, secret=()):
    return RULES.odds(state, "ana", order, secret)


def named(measures):
    return pytest.approx({str(one.label): one.value for one in measures})


def first(state, *order, secret=()):
    return pytest.approx(odds(state, *order, secret=secret).measures[0].value)


def test_a_blow_has_three_chances_and_a_mean():
    measures = odds(duel(), STRIKE).measures
    # Only a critical reaches the threshold of 8, and 17 faces fail the save against 18.
    assert named(measures) == {"Hit": 0.55, "Critical": 0.15, "Grave wound": 0.15 * 0.85, "Damage": 2.8}
    assert [one.is_chance for one in measures] == [True, True, True, False]


@pytest.mark.parametrize(
    ("orc", "chance"),
    [
        ({"wound_threshold": 9}, 0),
        ({"wound_threshold": 4, "fortitude": 2}, 0.4 * 0.55 + 0.15 * 0.75),
        ({"wound_threshold": 9, "res": 8}, 0.15),
        ({"wound_threshold": 9, "res": 4}, 0.55),
        ({"res": 0, "armor": [Armor(key="a", reduction=4)]}, 0.15),
        ({"wound_threshold": 1, "health": "weakened", "armor": [Armor(key="a", reduction=8)]}, 0),
    ],
)
def test_a_grave_wound_is_the_last_res_or_a_failed_save_and_takes_some_damage(orc, chance):
    assert odds(duel(**orc), STRIKE).measures[2].value == pytest.approx(chance)


@pytest.mark.parametrize("source", ["feat", "omen"])
def test_a_bonus_for_one_roll_counts_for_every_total_of_the_dice_and_for_a_critical(source):
    state = duel("1d2", {"feats": [{"name": "Fury", "value": 2, "on": "on_damage"}]})
    omen = Adjustment(id="a", fighter="ana", name="Omen", on="on_damage", value=2, once=True)
    found = (
        odds(state, do("feats", feats=["Fury"]), STRIKE)
        if source == "feat"
        else odds(with_memory(state, adjustments=(omen,)), STRIKE)
    )
    assert found.measures[-1].value == pytest.approx(0.4 * 3.5 + 0.15 * 7)


@pytest.mark.parametrize(
    ("state", "order", "chance"),
    [
        (duel(), [do("attack", "orc", aim="head")], 0.35),
        (duel(apart=15), [do("charge", "orc")], 0.65),
        (duel(apart=8), [do("block"), do("move", "orc"), STRIKE], 0.55),
        (duel(), [STRIKE, do("move", "orc")], 0.55),
        (duel(states=["obscured"]), [STRIKE], 0.55 * 0.75),
        (mounted(), [STRIKE], 0.55 * 0.3),
        (mounted(skills={"ride": 5}), [STRIKE], 0.55 * 0.55),
        (mounted(skills={"ride": 20}), [STRIKE], 0.55 * 0.95),
        (mounted(orc={"states": ["invisible"]}), [STRIKE], 0.55 * 0.3 * 0.5),
        (duel(defense=0), [STRIKE], 1),
        (duel(), [TRIP], 190 / 400),
        (duel(states=["obscured"]), [TRIP], 190 / 400 * 0.75),
        (mounted(skills=TRAINED), [do("move", "orc", pace="trot"), TRIP], 190 / 400 * 0.3),
        (mounted(skills=TRAINED), [do("move", "orc", pace="trot"), do("grab", "orc")], 105 / 400 * 0.3),
    ],
)
def test_the_chance_counts_all_that_stands_between_the_order_and_its_success(state, order, chance):
    assert first(state, *order) == chance


def test_only_an_attack_or_a_maneuver_has_odds():
    assert odds(duel(), do("total_defense")) is None


def test_a_blow_that_would_be_lost_has_a_note_and_no_figures():
    others = ("b", "c", "d", "e")
    crowd = fight([fighter(key) for key in ("ana", *others)], [fighter("orc")])
    crowd = with_memory(crowd, pairs=tuple((key, "orc") for key in others))
    found = [odds(state, STRIKE) for state in (duel(apart=5), crowd)]
    assert [(one.note, one.measures) for one in found] == [(OUT_OF_REACH, ()), (LOST, ())]


def test_the_odds_are_against_the_opponent_that_the_melee_gives_and_say_so():
    state = fight([fighter("ana"), fighter("bo")], [fighter("orc"), fighter("imp", defense=15)])
    state = with_memory(state, pairs=(("ana", "imp"), ("bo", "orc")))
    assert (str(odds(state, STRIKE).note), first(state, STRIKE)) == ("The melee turns it on Imp.", 0.3)
    assert odds(state, do("attack", "imp")).note is None


def test_against_a_secret_sheet_a_blow_has_figures_for_each_defense_and_each_armor():
    found = odds(duel("1d4", defense=25, armor=[Armor(key="a", reduction=9)]), STRIKE, secret={"orc"})
    assert found.measures == ()
    assert named(found.by_defense.steps[14]) == {"Hit": 0.35, "Critical": 0.1, "Damage": 0.25 * 2.5 + 0.1 * 5}
    assert set(found.by_defense.steps) == {*found.by_defense.marks, *range(5, 31)}
    through = [found.by_armor.steps[armor][0] for armor in (0, 2, 4)]
    assert [(one.value, one.is_chance) for one in through] == [(2.5, False), (0.75, False), (0, False)]


def test_against_a_secret_sheet_a_maneuver_has_a_chance_for_each_bonus_unless_they_are_helpless():
    scale = odds(duel(attack=9), TRIP, secret={"orc"}).by_defense
    assert [scale.steps[bonus][0].value for bonus in (-1, 0, 2)] == pytest.approx(
        [210 / 400, 190 / 400, 153 / 400]
    )
    assert set(scale.steps) == {*scale.marks, *range(-5, 21)}
    assert first(duel(states=["helpless"]), TRIP, secret={"orc"}) == 1


def test_a_rider_knows_a_secret_mounts_speed_and_not_its_strength():
    def charge(**horse):
        return odds(mounted([FOUR], horse, apart=30), do("charge", "orc"), secret={"horse"})

    assert charge(speed=15).measures
    assert charge(speed=15, strength=20) == charge(speed=15)
    assert not charge(speed=9).measures


def test_a_secret_mount_can_be_mounted_on_the_way_to_a_blow():
    state = fight([fighter("ana"), fighter("horse", rideable=True, ride_modifier=9)], [fighter("orc")])
    assert first(state, do("mount", "horse"), STRIKE, secret={"horse"}) == 0.55 * 0.3


def test_a_weapon_with_over_500_totals_is_not_worked_out():
    assert first(duel("1d500"), STRIKE) == 0.55
    with pytest.raises(TooManyWays):
        odds(duel("1d501"), STRIKE)
