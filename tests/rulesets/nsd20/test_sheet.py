import pytest
from pydantic import ValidationError

from rulesets.nsd20.gear import Armor, Weapon
from rulesets.nsd20.sheet import Sheet
from tests.rulesets.nsd20.fights import RULES, fighter


def test_res_and_threshold_follow_the_formulas_unless_they_are_given():
    tough = Sheet(constitution=15, fortitude=5)
    assert (tough.max_res, tough.wound_threshold) == (2 * (15 + 3), 10)
    assert Sheet(constitution=15, max_res=12).max_res == 12


def test_well_known_skills_are_recognized_however_they_are_typed():
    sheet = Sheet(skills={"PRIMEROS  auxílios": "4", "Medicina": 2, "montar": 1, " Sigilo ": 3})
    assert sheet.skills == {"first_aid": 4, "medicine": 2, "ride": 1, "Sigilo": 3}


def test_a_skill_cannot_be_listed_under_two_names():
    with pytest.raises(ValidationError, match="listed twice"):
        Sheet(skills={"first aid": 1, "Primeros auxilios": 2})


def test_a_weapons_damage_must_be_rollable():
    with pytest.raises(ValidationError, match="explode forever"):
        Weapon(damage="1d1!")


def test_only_the_numbers_that_armor_changes_are_adjusted_each_with_its_sum():
    adjusted = RULES.adjusted(fighter("ana", armor=[Armor(key="a", initiative=-2)], initiative=3))
    sums = {field: [(part.source, part.value) for part in total.parts] for field, total in adjusted.items()}
    assert sums == {"initiative": [("base", 3), ("armor", -2)]}


def test_armors_whole_penalty_and_what_strength_offsets_are_shown_apart():
    mail = Armor(key="a", initiative=-2, dexterity=-2)
    adjusted = RULES.adjusted(fighter("ana", armor=[mail], strength=16))
    sums = {field: [(part.source, part.value) for part in total.parts] for field, total in adjusted.items()}
    assert sums["initiative"] == [("base", 0), ("armor", -2), ("strength_offset", 2)]
    assert sums["dexterity"] == [("base", 10), ("armor", -2), ("strength_offset", 1)]


@pytest.mark.parametrize("damage", ["1d6 + FUE", "1d6+str", "1d8 + Fuerza"])
def test_damage_that_adds_strength_is_told_that_the_rules_do(damage):
    with pytest.raises(ValidationError, match="the rules add Strength themselves"):
        Weapon(damage=damage)


@pytest.mark.parametrize(
    ("fields", "res", "threshold"),
    [
        ({}, 20, 8),
        ({"constitution": 14, "fortitude": 0}, 28, 10),
        ({"constitution": 14, "fortitude": 3}, 30, 10),
        ({"constitution": 9}, 20, 7),
    ],
)
def test_base_fortitude_is_the_save_less_its_modifier_and_never_negative(fields, res, threshold):
    assert (Sheet(**fields).max_res, Sheet(**fields).wound_threshold) == (res, threshold)


def test_a_blank_sheet_is_an_average_person_with_no_bonus():
    scores = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma", "defense")
    assert {name: value for name, value in Sheet() if value} == {
        **dict.fromkeys(scores, 10),
        **{"max_res": 20, "wound_threshold": 8, "speed": 9, "tack": "full_tack"},
    }
    assert Sheet(feats=[{"name": "Brave"}]).feats[0].value == 0


@pytest.mark.parametrize(
    ("field", "lowest"),
    [
        ("strength", 1),
        ("defense", 0),
        ("max_res", 1),
        ("wound_threshold", 1),
        ("speed", 0),
        ("action_points", 0),
    ],
)
def test_some_numbers_cannot_be_negative_and_some_not_even_zero(field, lowest):
    assert getattr(Sheet(**{field: lowest}), field) == lowest
    with pytest.raises(ValidationError, match=field):
        Sheet(**{field: lowest - 1})


@pytest.mark.parametrize(("field", "wrong"), [("reduction", -1), ("initiative", 1), ("dexterity", 1)])
def test_armor_never_adds_to_a_blow_nor_gives_a_bonus(field, wrong):
    assert getattr(Armor(), field) == getattr(Armor(**{field: 0}), field) == 0
    with pytest.raises(ValidationError, match=field):
        Armor(**{field: wrong})


def test_gear_is_trained_and_plain_unless_it_says_otherwise():
    weapon = Weapon(damage="1d6")
    assert (weapon.trained, weapon.wooden, weapon.reload, Armor().trained) == (True, False, False, True)


def test_a_name_of_one_letter_will_do_and_a_blank_will_not():
    assert Sheet(skills={"X": 1}).skills == {"X": 1}
    with pytest.raises(ValidationError, match="at least 1 character"):
        Sheet(skills={" ": 1})
