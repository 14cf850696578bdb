import pytest

from rulesets.core.gametime import DAWN, DAY
from tests.rulesets.nsd20.camps import doing, edited, hours_later
from tests.rulesets.nsd20.fights import RULES, Faces
from tests.rulesets.nsd20.healing.wards import rolled_early, ward
from tests.rulesets.nsd20.one_round import condition, figures, kinds, parts, rolled, told


def dawn(state, day=0, **faces):
    return hours_later(state, 24, DAWN + day * DAY, **faces)


@pytest.mark.parametrize(
    ("full", "res", "kind", "gained", "added"),
    [
        (100, 50, "recovers", 10, {"dawn": 10}),
        (99, 50, "recovers", 9, {"dawn": 9}),
        (30, 26, "recovers", 3, {"dawn": 3}),
        (30, 27, "recovers_fully", 3, {"dawn": 3}),
        (30, 29, "recovers_fully", 1, {"dawn": 3, "ceiling": -2}),
        (9, 5, "recovers", 1, {"least_recovery": 1}),
    ],
)
def test_a_dawn_gives_a_tenth_rounded_down_but_at_least_one_and_never_too_much(
    full, res, kind, gained, added
):
    outcome = dawn(ward(max_res=full, res=res))
    assert figures(told(outcome, kind)) == {"gained": gained, "res": res + gained}
    total = rolled(outcome, "recovery").total
    assert parts(total) == {"res": res, **added}
    assert [part.source for part in total.parts if part.derived] == ["ceiling"]


@pytest.mark.parametrize(("full", "gained"), [(100, 20), (99, 19)])
def test_successful_care_gives_a_fifth(full, gained):
    outcome = dawn(ward("ana", max_res=full, res=50), medicine=10)
    assert figures(told(outcome, "recovers_in_care"))["gained"] == gained


@pytest.mark.parametrize(
    ("faces", "doctors", "patient", "res", "health", "works"),
    [
        ([2, 9], ["treats_in_vain"] * 2, ["recovers"], 23, "unhurt", False),
        ([9, 10], ["treats_in_vain", "treats"], ["recovers_in_care"], 26, "unhurt", True),
        ([1, 9], ["botches", "treats_in_vain"], ["worsens"], 20, "badly_wounded", False),
        ([1, 10], ["botches", "treats"], ["fumble_undone"], 20, "unhurt", True),
    ],
)
def test_what_two_doctors_rolls_come_to(faces, doctors, patient, res, health, works):
    outcome = dawn(ward("ana", "bruno"), medicine=faces)
    assert [event.kind for event in outcome.events] == [*doctors, *patient]
    after = condition(outcome, "toto")
    assert (after.res, after.health, after.care_works) == (res, health, works)


@pytest.mark.parametrize(
    ("health", "after", "wounds"),
    [
        ("unhurt", "badly_wounded", [0]),
        ("weakened", "badly_wounded", [10]),
        ("incapacitated", "incapacitated", [10]),
    ],
)
def test_a_fumble_never_improves_health_nor_adds_to_an_untreated_wound(health, after, wounds):
    toto = condition(dawn(ward("ana", health=health), medicine=1), "toto")
    assert (toto.health, [wound.taken for wound in toto.wounds]) == (after, wounds)


def test_a_fumbles_wound_ends_with_the_next_success():
    outcome = dawn(dawn(ward("ana", res=16), medicine=1).state, 1, medicine=10)
    assert kinds(outcome, "toto") == ["recovers_in_care", "mended"]
    assert (condition(outcome, "toto").health, condition(outcome, "toto").wounds) == ("unhurt", ())


@pytest.mark.parametrize(("taken", "health"), [(6, "unhurt"), (7, "badly_wounded")])
def test_a_treated_wound_ends_when_all_that_it_took_has_come_back(taken, health):
    state = edited(ward("ana", res=30 - taken, health="badly_wounded"), "toto", res=16)
    outcome = dawn(state, medicine=10)
    assert condition(outcome, "toto").health == health
    assert [figures(one) for one in outcome.events if one.kind == "wound_closes"] == [{"taken": 6}] * (
        taken == 6
    )


def test_full_res_heals_a_wound_however_little_has_been_counted():
    outcome = dawn(edited(ward("ana", res=5, health="weakened"), "toto", res=29), medicine=10)
    assert kinds(outcome, "toto") == ["recovers_in_care", "wound_closes", "mended", "discharged"]
    assert (condition(outcome, "toto").doctors, condition(outcome, "toto").care_works) == ((), False)


@pytest.mark.parametrize("health", ["incapacitated", "unconscious"])
def test_the_lower_rungs_regain_res_and_stay_where_they_are(health):
    after = condition(dawn(ward("ana", res=28, health=health), medicine=10), "toto")
    assert (after.res, after.health, after.doctors) == (None, health, ("ana",))


@pytest.mark.parametrize(("health", "doctors"), [("dying", ("ana",)), ("dead", ())])
def test_nothing_heals_the_dying_and_care_ends_in_silence_with_death(health, doctors):
    outcome = dawn(edited(ward("ana"), "toto", health=health))
    assert (outcome.events, condition(outcome, "toto").res, condition(outcome, "toto").doctors) == (
        (),
        20,
        doctors,
    )


def test_a_success_before_a_march_treats_the_wound_but_neither_doubles_the_day_nor_ends_it():
    state = doing(rolled_early(ward("ana", res=28, health="badly_wounded"), 10), "toto", "march")
    outcome = dawn(state)
    assert kinds(outcome, "toto") == ["recovers_on_the_march"]
    assert kinds(dawn(doing(outcome.state, "toto", "rest"), 1), "toto") == [
        "wound_closes",
        "mended",
        "discharged",
    ]


def test_a_success_doubles_the_day_only_if_that_doctor_is_still_on_the_case():
    state = rolled_early(ward("ana"), 10)
    assert condition(dawn(RULES.set_care(state, "toto", []).state), "toto").res == 23
    assert condition(dawn(edited(state, "ana", materials=False)), "toto").res == 26


def test_a_new_grave_wound_needs_a_new_success():
    working = dawn(ward("ana"), medicine=10).state
    wounded = RULES.harm(working, "toto", 8, "direct", Faces(wound_save=17)).state
    assert kinds(dawn(working, 1), "ana") == []
    assert kinds(dawn(wounded, 1, medicine=9), "ana") == ["treats_in_vain"]
