import pytest

from rulesets.core.errors import RuleError
from rulesets.core.gametime import DAWN, DAY, HOUR
from tests.rulesets.nsd20.camps import called_to_arms, camp, doing, edited, hours_later
from tests.rulesets.nsd20.fights import RULES, Faces, fighter
from tests.rulesets.nsd20.healing.wards import MEDICINE, rolled_early, ward
from tests.rulesets.nsd20.one_round import condition

WORKING = hours_later(ward("ana", "bruno", res=16), 24, medicine=10).state


@pytest.mark.parametrize(
    ("state", "doctors", "cause"),
    [
        (ward(health="dead"), ["ana"], "beyond any care"),
        (ward(), ["cook"], "does not have the Medicine skill"),
        (edited(ward(), "ana", health="unconscious"), ["ana"], "cannot treat anyone"),
        (edited(ward(), "ana", materials=False), ["ana"], "no medical materials"),
        (ward(skills=MEDICINE), ["ana", "bruno", "toto"], "at most 2 doctors"),
        (rolled_early(ward("ana", skills=MEDICINE), 5), ["bruno", "toto"], "at most 2 doctors"),
        (ward(), ["nobody"], "no such character"),
    ],
)
def test_care_that_cannot_be_is_refused_with_its_cause(state, doctors, cause):
    with pytest.raises(RuleError, match=cause):
        RULES.set_care(state, "toto", doctors)


def test_a_doctor_has_three_living_patients_and_may_take_one_back_on_the_same_day():
    state = camp(fighter("ana", skills=MEDICINE), *(fighter(key, res=5) for key in ("toto", "b", "c", "d")))
    for key in ("toto", "b", "c"):
        state = RULES.set_care(state, key, ["ana"]).state
    with pytest.raises(RuleError, match="already has 3 patients"):
        RULES.set_care(state, "d", ["ana"])
    assert condition(RULES.set_care(edited(state, "b", health="dead"), "d", ["ana"]), "d").doctors == ("ana",)
    dropped = RULES.set_care(rolled_early(state, 5), "toto", []).state
    assert condition(RULES.set_care(dropped, "toto", ["ana"]), "toto").doctors == ("ana",)


def test_only_the_doctors_who_come_and_go_are_told():
    outcome = RULES.set_care(ward("ana", "bruno", skills=MEDICINE), "toto", ["bruno", "toto", "toto"])
    assert [(one.kind, one.actor) for one in outcome.events] == [("stops_care", "ana"), ("takes_on", "toto")]


@pytest.mark.parametrize(("doctors", "works"), [(["bruno"], True), ([], False)])
def test_a_treatment_goes_on_while_one_of_its_doctors_does(doctors, works):
    assert condition(RULES.set_care(WORKING, "toto", doctors), "toto").care_works is works


def test_a_stranger_who_takes_over_has_to_roll():
    alone = RULES.set_care(WORKING, "toto", ["ana"]).state
    assert not condition(RULES.set_care(alone, "toto", ["bruno"]), "toto").care_works
    assert condition(RULES.set_care(alone, "toto", ["ana", "bruno"]), "toto").care_works


@pytest.mark.parametrize(
    ("state", "now", "cause"),
    [
        (ward("bruno"), DAWN, "not in the care of Ana"),
        (edited(ward("ana"), "ana", materials=False), DAWN, "no medical materials"),
        (called_to_arms(ward("ana"), "ana", "cook").state, DAWN, "until the fight is over"),
        (called_to_arms(ward("ana"), "toto", "cook").state, DAWN, "until the fight is over"),
        (ward("ana", res=30), DAWN, "can do nothing for Toto"),
        (WORKING, DAWN + DAY, "no more rolls are needed"),
        (hours_later(doing(ward("ana"), "toto", "march"), 1).state, DAWN + HOUR, "After a march"),
        (rolled_early(ward("ana"), 5), DAWN + DAY - 1, "already rolled"),
    ],
)
def test_an_early_roll_that_cannot_be_is_refused_with_its_cause(state, now, cause):
    with pytest.raises(RuleError, match=cause):
        RULES.treat(state, "ana", "toto", now, Faces())


def test_only_the_badly_wounded_get_up_weakened_and_not_in_a_fight():
    treated = rolled_early(ward("ana", health="badly_wounded"), 10)
    outcome = RULES.relieve(treated, "toto")
    assert (condition(outcome, "toto").health, [one.kind for one in outcome.events]) == (
        "weakened",
        ["gets_up"],
    )
    for state in (outcome.state, ward(), called_to_arms(treated, "toto", "cook").state):
        with pytest.raises(RuleError, match="only if Badly wounded"):
            RULES.relieve(state, "toto")
