import pytest

from rulesets.core.gametime import DAWN, HOUR
from rulesets.nsd20.character import changed
from tests.rulesets.nsd20.camps import called_to_arms, camp, doing, edited
from tests.rulesets.nsd20.fights import RULES, Faces, fighter
from tests.rulesets.nsd20.one_round import condition, figures


def live(ana, *stretches):
    """Gives what is told and how many seconds in. A stretch is an activity and its seconds, or an edit."""
    state, now, told = camp(ana), DAWN, []
    for stretch in stretches:
        if isinstance(stretch, dict):
            state = edited(state, "ana", **stretch)
            continue
        activity, seconds = stretch
        outcome = RULES.pass_time(doing(state, "ana", activity), now, now + seconds, Faces())
        state, now = outcome.state, now + seconds
        told += [(event.kind, event.at - DAWN) for event in outcome.events]
    return told


@pytest.mark.parametrize(
    ("state", "kind", "hours"), [("tired", "rested", 2), ("exhausted", "rested_long", 6)]
)
@pytest.mark.parametrize("first", [1, HOUR, 2 * HOUR - 1, 3 * HOUR])
def test_a_rest_ends_fatigue_on_the_second_wherever_the_clock_stops(state, kind, hours, first):
    assert live(fighter("ana", states=[state]), ("rest", first), ("rest", 9 * HOUR)) == [(kind, hours * HOUR)]


@pytest.mark.parametrize(
    ("rested", "expected"),
    [
        (4 * HOUR - 1, [("rested_long", 10 * HOUR)]),
        (4 * HOUR, [("half_rested", 4 * HOUR), ("rested", 6 * HOUR + 1)]),
    ],
)
def test_a_rest_broken_after_four_hours_leaves_the_exhausted_tired(rested, expected):
    assert (
        live(fighter("ana", states=["exhausted"]), ("rest", rested), ("active", 1), ("rest", 9 * HOUR))
        == expected
    )


@pytest.mark.parametrize(("load_kg", "kind", "lasts"), [(30, "tired_by_march", 4), (50, "tired_by_load", 1)])
@pytest.mark.parametrize(("halt", "kept"), [(2 * HOUR - 1, 600), (2 * HOUR, 0)])
def test_two_hours_of_rest_forget_the_march(load_kg, kind, lasts, halt, kept):
    told = live(fighter("ana", load_kg=load_kg), ("march", 600), ("rest", halt), ("march", lasts * HOUR))
    assert told == [(kind, 600 + halt + lasts * HOUR - kept)]


def test_one_rest_counts_nothing_toward_the_next():
    told = live(
        fighter("ana", states=["tired"]), ("rest", 5 * HOUR), {"states": ["tired"]}, ("rest", 5 * HOUR)
    )
    assert told == [("rested", 2 * HOUR), ("rested", 7 * HOUR)]


def test_a_finished_rest_leaves_no_count_behind():
    ana = changed(fighter("ana", states=["exhausted"]), marched=HOUR, hauled=HOUR)
    assert (
        condition(RULES.pass_time(camp(ana), DAWN, DAWN + 7 * HOUR, Faces()), "ana")
        == fighter("ana").condition
    )


@pytest.mark.parametrize(("state", "kind"), [("tired", "rested"), ("exhausted", "rested_long")])
def test_someone_who_has_rested_more_than_enough_recovers_at_once(state, kind):
    assert live(changed(fighter("ana", states=[state]), rested=7 * HOUR), ("rest", HOUR)) == [(kind, 0)]


@pytest.mark.parametrize(
    ("before", "after", "counts"),
    [
        ([], ["tired"], (0, 5, 3)),
        (["tired"], ["tired", "exhausted"], (0, 5, 3)),
        (["tired"], ["tired", "prone"], (7, 5, 3)),
        (["tired"], [], (0, 0, 0)),
        (["exhausted"], ["tired"], (0, 0, 0)),
    ],
)
def test_fatigue_set_by_hand_restarts_the_rest_and_if_eased_forgets_the_march(before, after, counts):
    ana = changed(fighter("ana", states=before), rested=7, marched=5, hauled=3)
    revised = RULES.revise(ana, {"states": after}).condition
    assert (revised.rested, revised.marched, revised.hauled) == counts


def test_a_fight_breaks_the_rest_of_all_who_are_in_it():
    sleepers = (changed(fighter(key, states=["exhausted"]), rested=5 * HOUR) for key in ("ana", "bo", "cy"))
    outcome = called_to_arms(camp(*sleepers), "ana", "bo")
    assert [event.actor for event in outcome.events if event.kind == "half_rested"] == ["ana", "bo"]


@pytest.mark.parametrize(
    ("fields", "tired"),
    [
        ({"load_kg": 26}, [{"load": 26, "limit": 25}]),
        ({"load_kg": 25}, []),
        ({"load_kg": 26, "load_down": True}, []),
        ({"load_kg": 26, "health": "dead"}, []),
    ],
)
def test_a_fight_tires_the_living_who_kept_a_load_on(fields, tired):
    state = called_to_arms(camp(fighter("ana", **fields), fighter("orc")), "ana", "orc").state
    outcome = RULES.end(state, {}, Faces())
    assert [figures(event) for event in outcome.events if event.kind == "tired_by_fight"] == tired
    assert not condition(outcome, "ana").load_down


def test_a_rest_that_is_broken_by_a_strain_eases_exhaustion_and_brings_it_back():
    told = live(fighter("ana", load_kg=50, states=["exhausted"]), ("rest", 4 * HOUR), ("run", 1))
    assert told == [("half_rested", 4 * HOUR), ("exhausted_by_strain", 4 * HOUR)]
