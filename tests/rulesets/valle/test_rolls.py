import pytest

from rulesets.core.odds import LoadedDice
from rulesets.valle.actions import Attack, FreeForm
from tests.rulesets.valle.fights import RULES, adjusted, at_peace, fight, fighter, play, read, ruled


def attack_with(dice, modifier):
    state = adjusted(
        fight(fighter("ana", attack=dice), fighter("foe"), penalty_on="dice"),
        "ana",
        value=modifier,
        on="on_attack",
    )
    return play(state, {"attack": 6}, ana=Attack(target="foe"))


@pytest.mark.parametrize(
    ("dice", "modifier", "rolled", "total"),
    [
        ("3d6>=5", -2, "1d6>=5", 1),
        ("3d6>=5", -3, "", 0),
        ("3d6>=5", -5, "", 0),
        ("3d6>=5", 1, "4d6>=5", 4),
        ("2+3d6+1d4", -1, "2+2d6+1d4", 18),
        ("2x3d6", -1, "2x2d6", 24),
        ("4d6kh3", -2, "2d6kh2", 12),
    ],
)
def test_a_modifier_on_the_dice_resizes_the_first_pool(dice, modifier, rolled, total):
    (part,) = attack_with(dice, modifier).events[0].workings[-1].total.parts
    assert (part.text.replace(" ", "").replace("×", "x"), part.value) == (rolled, total)


def test_with_no_dice_to_take_a_modifier_goes_on_the_total():
    assert attack_with("7", -2).events[0].workings[-1].total.value == 5


def test_a_foes_fortitude_costs_dice_and_nothing_on_the_total():
    state = fight(fighter("ana", attack="6d6>=5"), fighter("foe", fortitude=2), penalty_on="dice")
    played = play(state, {"attack": 6}, ana=Attack(target="foe", maneuver="grapple"))
    assert played.events[0].workings[-1].total.value == 6 - 2 + 1 - 2


def test_on_the_total_a_grappler_still_sees_their_own_die():
    played = play(fight(fighter("ana"), fighter("foe")), ana=Attack(target="foe", maneuver="grapple"))
    assert read(played, "ana")[1] == "Attack: 9 (1d10) − 2 Grapple + 1 competent weapon ± ? against ?: a hit"


@pytest.mark.parametrize(
    ("difficulty", "verb", "result"), [(7, "succeeds", "success"), (8, "fails", "failure")]
)
def test_a_free_form_check_has_only_to_reach_its_difficulty(difficulty, verb, result):
    state = ruled(
        fight(fighter("ana", dexterity=2), fighter("foe")), {"subject": "order ana", "difficulty": difficulty}
    )
    assert read(play(state, {"check": 5}, ana=FreeForm(check="dexterity"))) == [
        f"Ana tries something else, and {verb}.",
        f"Check: 5 (1d10) + 2 Dexterity = 7 against {difficulty} difficulty: {result}",
    ]


def test_traits_answer_to_their_short_names_and_skills_stand_apart():
    checks = RULES.checks(fighter("ana", dexterity=2, skills={"swim": 3}))
    listed = [
        (one.id, one.group.say("en"), [name.say("en") for name in one.aliases], one.bonus) for one in checks
    ]
    assert listed == [
        ("swim", "Skills", [], 3),
        ("dexterity", "Traits", ["DEX"], 2),
        ("fortitude", "Traits", ["FORT"], 0),
    ]


def test_a_skill_that_is_not_on_the_sheet_adds_nothing():
    ana = fighter("ana")
    event = RULES.roll_check(
        at_peace(ana), "ana", RULES.untrained(ana, "swim"), LoadedDice({"": 4}).roll("ana", "")
    )
    assert event.figures["total"].value == 4
