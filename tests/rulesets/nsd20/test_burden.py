import pytest

from rulesets.core.checks import find_check
from rulesets.nsd20.gear import Armor
from tests.rulesets.nsd20.fights import RULES, fighter

SAVES = ("fortitude", "reflex", "will")
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")


def bonuses(one, *names):
    by_id = {check.id: check.bonus for check in RULES.checks(one)}
    return [by_id[name] for name in names]


def adjusted(one):
    return {field: total.value for field, total in RULES.adjusted(one).items()}


@pytest.mark.parametrize(("states", "lost"), [([], 0), (["tired"], -1), (["exhausted"], -3)])
def test_fatigue_lowers_three_abilities_one_save_and_medicine(states, lost):
    ana = fighter("ana", states=states, skills={"medicine": 5, "first_aid": 5})
    assert bonuses(ana, *ABILITIES) == [lost, lost, 0, lost, 0, 0]
    assert bonuses(ana, *SAVES) == [0, lost, 0]
    assert bonuses(ana, "medicine", "first_aid") == [5 + lost, 5]
    assert RULES.report(ana)["sheet"]["skills"] == {"medicine": 5 + lost, "first_aid": 5}


@pytest.mark.parametrize(("state", "lost"), [("tired", 2), ("exhausted", 6)])
def test_the_sheet_shows_all_that_fatigue_lowers(state, lost):
    scores = dict.fromkeys(("strength", "dexterity", "intelligence"), 10 - lost)
    carried = dict.fromkeys(("attack", "dodge", "initiative", "reflex"), -lost // 2)
    assert adjusted(fighter("ana", states=[state])) == scores | carried


def test_a_listed_skill_is_its_whole_bonus_and_an_unlisted_one_may_be_an_ability():
    names = ("ride", "acrobatics", "athletics", "first_aid", "juggling")
    assert bonuses(fighter("ana", strength=16, dexterity=14), *names) == [2, 2, 3, 0, 0]
    assert (
        bonuses(fighter("ana", strength=16, dexterity=14, skills=dict.fromkeys(names, 1)), *names) == [1] * 5
    )


@pytest.mark.parametrize(
    ("strength", "trained", "initiative", "dexterity"),
    [
        (6, True, -2, 8),
        (10, True, -2, 8),
        (12, True, -1, 8),
        (14, True, 0, 8),
        (16, True, 0, 9),
        (20, True, 0, 10),
        (10, False, -4, 6),
        (20, False, 0, 7),
    ],
)
def test_only_positive_strength_offsets_armor_and_it_never_gives_a_bonus(
    strength, trained, initiative, dexterity
):
    mail = Armor(key="mail", initiative=-2, dexterity=-2, trained=trained)
    sheet = adjusted(fighter("ana", armor=[mail], strength=strength))
    assert (sheet["initiative"], sheet["dexterity"]) == (initiative, dexterity)


@pytest.mark.parametrize(("dexterity", "attack"), [(14, -2), (15, -1)])
def test_armor_and_fatigue_carry_to_attack_by_the_steps_of_the_modifier(dexterity, attack):
    ana = fighter("ana", armor=[Armor(key="a", dexterity=-1)], dexterity=dexterity, states=["tired"])
    assert (adjusted(ana)["attack"], adjusted(ana)["initiative"]) == (attack, -1)


def test_weakness_halves_the_threshold_and_spent_points_come_off_down_to_none():
    ana = fighter("ana", health="weakened", wound_threshold=9, action_points=3, action_points_spent=1)
    assert adjusted(ana) == {"wound_threshold": 4, "action_points": 2}
    assert adjusted(fighter("ana", action_points=1, action_points_spent=3)) == {"action_points": 0}


def test_a_skill_named_like_a_save_does_not_hide_it_and_no_check_is_listed_twice():
    ana = fighter("ana", will=2, skills={"will": 9, "ride": 1})
    ids = [check.id for check in RULES.checks(ana)]
    assert (len(ids), bonuses(ana, "will")) == (len(set(ids)), [2])
    assert {str(check.dice) for check in RULES.checks(ana)} == {"1d20"}


@pytest.mark.parametrize(
    ("typed", "found"), [("FORT", "fortitude"), ("Strength", "strength"), ("Will", "will")]
)
def test_a_check_is_found_by_its_long_name_or_its_short_one(typed, found):
    assert find_check(RULES.checks(fighter("ana")), typed, RULES.wording).id == found
