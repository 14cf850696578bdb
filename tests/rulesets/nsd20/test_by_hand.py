import pytest

from rulesets.core.interventions import Adjustment
from rulesets.nsd20.gear import Armor
from rulesets.nsd20.sheet import MAX_RES
from tests.rulesets.nsd20.camps import called_to_arms, camp
from tests.rulesets.nsd20.fights import RULES, Faces, fighter
from tests.rulesets.nsd20.one_round import condition, figures, kinds, play, rolled, told, with_memory


def grave(state):
    return RULES.harm(state, "ana", 8, "direct", Faces(wound_save=17))


@pytest.mark.parametrize(
    ("points", "how", "taken"),
    [(5, "direct", 5), (5, "body", 2), (5, "head", 5), (3, "body", 0), (1, "body", 0)],
)
def test_only_the_armor_of_the_part_named_counts(points, how, taken):
    state = camp(fighter("ana", armor=[Armor(key="a", reduction=3)]))
    total = rolled(RULES.harm(state, "ana", points, how, Faces()), "damage_taken").total
    assert (total.value, [part.source for part in total.parts if part.derived]) == (taken, ["floor"])


def test_a_grave_wound_in_a_fight_stuns_for_the_open_round_alone():
    outcome = grave(called_to_arms(camp(fighter("ana"), fighter("orc")), "ana", "orc").state)
    assert (kinds(outcome, "ana"), condition(outcome, "ana").states) == (
        ["hurt", "gravely_wounded"],
        ("stunned",),
    )
    assert condition(play(outcome.state, {}), "ana").states == ()


def test_outside_a_fight_the_stun_passes_at_once_unless_the_gm_wrote_it():
    outcome = grave(camp(fighter("ana")))
    assert (kinds(outcome, "ana")[-1], condition(outcome, "ana").states) == ("stun_ends", ())
    assert condition(grave(camp(fighter("ana", states=["stunned"]))), "ana").states == ("stunned",)


def test_the_log_and_the_sheet_agree_on_the_lowest_res():
    outcome = RULES.harm(camp(fighter("ana", res=-5), negative_res=True), "ana", MAX_RES, "direct", Faces())
    assert figures(told(outcome, "hurt"))["res"] == condition(outcome, "ana").res == -MAX_RES


@pytest.mark.parametrize(
    ("health", "res", "points", "after"),
    [
        ("dying", -2, 2, "dying"),
        ("dying", -2, 3, "unconscious"),
        ("dying", 5, 0, "dying"),
        ("badly_wounded", 5, 3, "badly_wounded"),
    ],
)
def test_healing_that_leaves_the_dying_above_zero_makes_them_stable(health, res, points, after):
    healed = condition(
        RULES.heal(camp(fighter("ana", health=health, res=res)), "ana", points, "direct"), "ana"
    )
    assert (healed.health, healed.res, healed.wounds[0].recovered) == (after, res + points, points)


def test_only_the_res_that_comes_back_counts_toward_a_wound():
    ana = RULES.revise(fighter("ana", health="badly_wounded", res=5), {"res": 18})
    assert condition(RULES.heal(camp(ana), "ana", 9, "direct"), "ana").wounds[0].recovered == 2


def test_in_a_fight_the_gms_modifiers_count_for_the_save():
    state = called_to_arms(camp(fighter("ana"), fighter("orc")), "ana", "orc").state
    blessing = Adjustment(id="a", fighter="ana", name="Blessing", on="on_saves", value=1)
    assert kinds(grave(with_memory(state, adjustments=(blessing,))), "ana") == ["hurt", "withstands"]


def test_a_light_blow_outside_a_fight_is_told_and_nothing_more():
    assert kinds(RULES.harm(camp(fighter("ana")), "ana", 1, "direct", Faces()), "ana") == ["hurt"]
