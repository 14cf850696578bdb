import pytest

from rulesets.nsd20.condition import Condition
from rulesets.nsd20.gear import Weapon
from rulesets.nsd20.sheet import MAX_RES
from tests.rulesets.nsd20.fights import fight, fighter
from tests.rulesets.nsd20.one_round import condition, do, figures, kinds, play, told


def struck(damage, save=20, negative_res=False, **orc):
    """The orc has 20 RES and a threshold of 8."""
    ana = fighter("ana", [Weapon(key="axe", damage=str(damage))])
    state = fight([ana], [fighter("orc", **orc)], negative_res=negative_res)
    return play(state, {"ana": do("attack", "orc")}, attack=12, wound_save=save, death_save=15)


@pytest.mark.parametrize(
    ("res", "negative_res", "shown", "health"),
    [
        (6, False, {"res": 1, "lost": 5}, "unhurt"),
        (5, False, {"res": 0, "lost": 5}, "dying"),
        (2, False, {"res": 0, "lost": 2}, "dying"),
        (0, False, {"res": 0}, "dying"),
        (-3, False, {"res": -3}, "dying"),
        (2, True, {"res": -3, "lost": 5}, "dying"),
    ],
)
def test_res_stops_at_zero_and_the_blow_that_takes_the_last_leaves_them_dying(
    res, negative_res, shown, health
):
    outcome = struck(5, res=res, negative_res=negative_res)
    assert figures(told(outcome, "hurt")) == shown
    assert (condition(outcome, "orc").res, condition(outcome, "orc").health) == (shown["res"], health)


def test_the_wound_that_fells_someone_took_only_the_res_that_they_had():
    assert [wound.taken for wound in condition(struck(5, res=2), "orc").wounds] == [2]


def test_no_blow_takes_res_lower_than_a_sheet_can_hold():
    after = condition(struck(3 * MAX_RES, negative_res=True), "orc")
    assert Condition.load(after.stored()).res == -MAX_RES


@pytest.mark.parametrize(
    ("damage", "save", "events", "health", "states"),
    [
        (7, 1, [], "unhurt", ()),
        (8, 18, ["withstands"], "unhurt", ()),
        (8, 17, ["gravely_wounded"], "badly_wounded", ("stunned",)),
        (8, 13, ["gravely_wounded"], "badly_wounded", ("stunned",)),
        (8, 12, ["gravely_wounded"], "incapacitated", ("stunned",)),
        (8, 8, ["gravely_wounded"], "incapacitated", ("stunned",)),
        (8, 7, ["falls"], "dying", ()),
    ],
)
def test_a_failed_save_stuns_those_whom_it_leaves_standing(damage, save, events, health, states):
    outcome = struck(damage, save)
    assert kinds(outcome, "orc") == ["hurt", *events]
    assert (condition(outcome, "orc").health, condition(outcome, "orc").states) == (health, states)


@pytest.mark.parametrize(
    ("health", "save", "kind", "after", "states"),
    [
        ("badly_wounded", 17, "reels", "badly_wounded", ("stunned",)),
        ("incapacitated", 17, "reels", "incapacitated", ("stunned",)),
        ("unconscious", 17, "wounded_while_down", "unconscious", ()),
        ("unconscious", 7, "falls", "dying", ()),
        ("dying", 7, "wounded_while_down", "dying", ()),
    ],
)
def test_another_grave_wound_counts_even_if_it_is_no_worse(health, save, kind, after, states):
    outcome = struck(8, save, health=health, res=15)
    assert told(outcome, kind).terms == {"health": after}
    assert condition(outcome, "orc").states == states
    assert [wound.taken for wound in condition(outcome, "orc").wounds] == [5, 8]


def test_a_blow_that_does_no_damage_does_not_fell_someone_at_zero():
    assert kinds(struck(0, res=0), "orc") == ["unharmed"]


def test_the_dead_take_no_grave_wounds():
    ana = fighter("ana", [Weapon(key="axe", damage="30")])
    state = fight([ana], [fighter("orc", health="dead")])
    assert kinds(play(state, {"ana": do("attack", "orc")}, attack=12), "orc") == ["hurt"]


def test_a_blow_puts_no_timer_on_a_stun_that_the_gm_wrote():
    after = play(struck(8, 17, states=["stunned"]).state, {})
    assert condition(after, "orc").states == ("stunned",)


def test_a_second_grave_wound_starts_the_stun_over():
    second = play(struck(8, 17).state, {"ana": do("attack", "orc")}, attack=12, wound_save=17)
    assert condition(second, "orc").states == ("stunned",)
    assert condition(play(second.state, {}), "orc").states == ()
