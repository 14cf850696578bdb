"""The odds against a count of the dice, made here."""

from collections import Counter
from itertools import product

import pytest

from rulesets.core.odds import LOST, OUT_OF_REACH
from rulesets.dice.expression import Rank
from rulesets.edad_de_piedra.odds import BOTH_BLOWS
from rulesets.edad_de_piedra.rolls import chance_of
from tests.rulesets.edad_de_piedra.fights import KNIFE, RULES, SPEAR, do, fight, person, weapon

LOWEST, MIDDLE = 0, 1


def falls(place):
    """The chance of each total, and of whether the first three dice match. Past 40, tens explode no more."""
    first = Counter((sorted(faces)[place], len(set(faces)) == 1) for faces in product(range(1, 11), repeat=3))
    chances = Counter({fall: count / 1000 for fall, count in first.items()})
    for tens, alike in product((10, 20, 30), (False, True)):
        exploding = chances.pop((tens, alike), 0)
        for (kept, _alike), count in first.items():
            chances[tens + kept, alike] += exploding * count / 1000
    return chances


FALLS = {place: falls(place) for place in (LOWEST, MIDDLE)}


def at_least(needed, place=MIDDLE):
    return sum(chance for (total, _alike), chance in FALLS[place].items() if total >= needed)


def critical(needed, bonus, place=MIDDLE):
    hits = (fall for fall in FALLS[place] if fall[0] >= needed)
    return sum(FALLS[place][total, alike] for total, alike in hits if alike or total + bonus > 30)


def odds(ana, foe, action, secret=(), **more):
    return RULES.odds(fight(ana, foe, **more), "ana", [action], secret)


def figures(measures):
    return {str(one.label): one.value for one in measures}


def near(expected):
    return pytest.approx(expected, abs=1e-9)


def test_the_chance_of_each_total_is_that_of_the_count():
    assert [chance_of(needed, Rank.MIDDLE) for needed in range(25)] == near(list(map(at_least, range(25))))


@pytest.mark.parametrize(
    ("kind", "bonus", "defense", "needed"),
    [("melee", 5, 10, 6), ("missile", 5, 10, 5), ("melee", 24, 10, 1), ("melee", 5, 18, 14)],
)
def test_a_blow_must_exceed_its_number_and_a_shot_only_reach_it(kind, bonus, defense, needed):
    ana = person("ana", weapon("1", kind=kind), strength=bonus, dexterity=bonus)
    measures = odds(ana, person("foe", SPEAR, dexterity=defense - 5), do("attack", "foe")).measures
    assert [one.value for one in measures[:2]] == near([at_least(needed), critical(needed, bonus)])
    assert [one.is_chance for one in measures] == [True, True, True, False]


@pytest.mark.parametrize("res", [8, 7, 0])
def test_a_grave_wound_is_any_blow_that_leaves_under_a_quarter(res):
    # A hit takes 3 and a critical 6, and under 5 of 20 is grave.
    ana, foe = person("ana", weapon("3"), strength=10), person("foe", SPEAR, res=res)
    told = odds(ana, foe, do("attack", "foe", aim="chest"))
    assert figures(told.measures)["Grave wound"] == near(critical(6, 5) if res == 8 else at_least(6))
    assert told.note is None


@pytest.mark.parametrize("timing", ["end_of_round", "at_once"])
def test_two_blows_add_up_and_each_counts_as_if_the_other_had_not_landed(timing):
    # Each is sure to hit. One takes 12, which stuns, and the other 3: it takes a critical to make 16.
    ana = person("ana", weapon("12"), KNIFE.model_copy(update={"damage": "3"}), strength=28)
    action, options = do("two_weapons", "foe", aim="chest"), {"damage_timing": timing}
    told, great = odds(ana, person("foe", SPEAR), action, options=options), critical(1, 23, LOWEST)
    either = 1 - (1 - great) ** 2
    assert figures(told.measures) == near(
        {"Hit": 1, "Critical": either, "Grave wound": either, "Damage": 15 * (1 + great)}
    )
    assert told.note == BOTH_BLOWS


def test_a_grave_wound_adds_up_every_location_of_hits_and_criticals():
    # It takes 3 points: any critical does, and a plain hit unless it is halved.
    told = odds(person("ana", weapon("3")), person("foe", SPEAR, res=7), do("attack", "foe"))
    great = critical(6, 5)
    assert figures(told.measures)["Grave wound"] == near(great + 0.8 * (at_least(6) - great))


@pytest.mark.parametrize(
    ("gear", "foe", "least"),
    [
        ([weapon("2d6")], person("foe", dexterity=100), 2),
        ([weapon("1d4-2")], person("foe", dexterity=100), 0),
        ([weapon("2d6")], person("foe", SPEAR, dexterity=100), 0),
        ([weapon("2d6")], person("foe", dexterity=100, res=-1), 0),
        ([weapon("2d6", kind="thrown")], person("foe", dexterity=100), 0),
        ([], person("foe", dexterity=100), 0),
    ],
    ids=["bare hands", "a feeble weapon", "armed", "unconscious", "a throw", "a fist"],
)
def test_a_sure_miss_counts_only_for_a_melee_weapon_against_a_bare_parry(gear, foe, least):
    told = odds(person("ana", *gear), foe, do("attack", "foe"))
    assert figures(told.measures)["Damage"] == near(least)


@pytest.mark.parametrize("multiply", ["result", "dice"])
@pytest.mark.parametrize(
    ("code", "mean"), [("1d1", 1), ("1d2", 3), ("1d2+2", 5), ("2×1d2", 6), ("2d1kh1", 1), ("2d1kh1+3", 4)]
)
def test_a_doubling_doubles_the_mean_of_any_damage(code, mean, multiply):
    # A d2 that explodes has a mean of 3.
    ana, action = person("ana", weapon(code), strength=50), do("attack", "foe", aim="chest")
    told = odds(ana, person("foe", SPEAR), action, options={"multiply": multiply})
    assert figures(told.measures)["Damage"] == pytest.approx(2 * mean, abs=1e-3)


def test_wrestling_is_won_by_the_higher_roll_and_a_disarm_by_a_hit():
    ana, foe = person("ana", SPEAR), person("foe", SPEAR)
    wins = sum(chance * at_least(total + 1) for (total, _alike), chance in FALLS[MIDDLE].items())
    assert figures(odds(ana, foe, do("grapple", "foe")).measures) == near({"Success": wins})
    assert figures(odds(ana, foe, do("disarm", "foe")).measures) == near({"Hit": at_least(6)})


def test_an_attack_that_would_be_lost_says_whether_distance_is_to_blame():
    ana, disarm = person("ana", SPEAR), do("disarm", "foe")
    assert odds(ana, person("foe"), disarm).note == LOST
    assert odds(ana, person("foe"), disarm, at={"foe": 3}).note == OUT_OF_REACH


@pytest.mark.parametrize("action", ["attack", "grapple"])
def test_a_secret_foe_gets_a_chance_for_each_number_from_five_to_thirty(action):
    told = odds(person("ana", SPEAR), person("foe"), do(action, "foe"), ["foe"])
    chances = {number: measures[0].value for number, measures in told.by_defense.steps.items()}
    assert chances == near({number: at_least(number - 4) for number in range(5, 31)})
    assert (told.measures, told.note) == ((), None)


def test_a_shot_at_a_secret_foe_gets_a_chance_for_each_cover():
    told = odds(person("ana", weapon("1", kind="missile")), person("foe"), do("attack", "foe"), ["foe"])
    chances = {cover: measures[0].value for cover, measures in told.by_defense.steps.items()}
    assert chances == near({cover: at_least(5 + cover) for cover in range(11)})
    assert told.by_defense.marks == (0, 3, 4, 5, 10)


def test_a_secret_foe_gets_the_mean_of_a_plain_hit_through_each_absorption():
    # Of ten locations, two halve 5 to 2, six leave it and two double it.
    told = odds(person("ana", weapon("5"), KNIFE), person("foe"), do("two_weapons", "foe"), ["foe"])
    means = {absorbs: one.value for absorbs, (one,) in told.by_armor.steps.items() if not one.is_chance}
    assert means == near({0: 5.4, 2: 3.4, 4: 1.8, 6: 0.8, 8: 0.4, 10: 0})
    assert told.note == BOTH_BLOWS
