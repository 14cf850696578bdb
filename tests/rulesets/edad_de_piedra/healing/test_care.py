from dataclasses import replace

import pytest

from rulesets.core.errors import RuleError
from rulesets.core.gametime import DAWN, DAY
from rulesets.core.state import Place
from rulesets.dice.sources import KeyedDice
from rulesets.edad_de_piedra.character import changed
from rulesets.edad_de_piedra.sheet import Sheet
from tests.rulesets.edad_de_piedra.fights import RULES, camp, dice, edited, kinds, lines, person, res
from tests.rulesets.every_face import Only

REACHES, FALLS_SHORT = (4, 5, 6), (3, 4, 5)  # with Perception 5 and Healing 5


def healer(key="healer", level=5, **more):
    return person(key, skills={"healing": level}, **more)


def ward(**ana):
    return camp(changed(person("ana", **{"res": 8, **ana}), healer="healer"), healer())


def treated(faces, state=None, doctor="healer"):
    return RULES.treat(state or ward(), doctor, "ana", DAWN, dice(healing=faces, recovery=[4]))


def facts(state):
    return [str(fact) for fact in RULES.chart(state, "ana", DAWN).facts]


def test_the_healers_are_the_living_who_list_healing_best_first():
    state = camp(person("ana"), healer("novice", 0), healer("dead", res=-20), healer("shaman", 3))
    assert RULES.doctors(state) == ("shaman", "novice")


def test_a_change_of_healer_tells_who_stops_and_who_starts():
    first = RULES.set_care(camp(person("ana", res=8), healer(), healer("shaman")), "ana", ["healer"])
    second = RULES.set_care(first.state, "ana", ["shaman"])
    assert (kinds(first), kinds(second)) == (["takes_on"], ["stops_care", "takes_on"])
    charts = (RULES.chart(state, "ana", DAWN) for state in (camp(person("ana")), second.state))
    assert [chart.doctors for chart in charts] == [(), ("shaman",)]


@pytest.mark.parametrize(
    ("doctors", "cause"),
    [(["healer", "asleep"], "one healer"), (["asleep"], "must be awake"), (["ana"], "know Healing")],
)
def test_a_patient_has_one_healer_who_is_awake_and_knows_how(doctors, cause):
    with pytest.raises(RuleError, match=cause):
        RULES.set_care(camp(person("ana", res=8), healer(), healer("asleep", res=-1)), "ana", doctors)


def test_a_check_takes_a_patient_who_needs_it_and_an_able_healer_both_out_of_any_fight():
    state = ward()
    unskilled = replace(state.characters["healer"], sheet=Sheet())
    unable = [
        ward(res=20),
        ward(res=-20),
        edited(state, "healer", res=-1),
        camp(state.characters["ana"], unskilled),
        *(RULES.begin(state, [Place(key=key, side="tribe")], (), dice()).state for key in state.characters),
    ]
    assert RULES.chart(state, "ana", DAWN).may_roll == ("healer",)
    assert {RULES.chart(one, "ana", DAWN).may_roll for one in unable} == {()}


@pytest.mark.parametrize(
    ("faces", "kind", "fact"),
    [(REACHES, "tends", "will add 4 RES"), (FALLS_SHORT, "tends_in_vain", "did not help")],
)
def test_the_log_and_the_chart_tell_how_the_days_check_went(faces, kind, fact):
    outcome = treated(faces)
    assert kinds(outcome) == [kind]
    assert fact in facts(outcome.state)[-1]
    alone = camp(changed(healer("ana", res=8), healer="ana"))
    assert kinds(treated(faces, alone, "ana")) == [f"{kind}_own"]


def test_before_the_check_a_chart_warns_only_of_someone_left_bleeding():
    left = changed(person("ana", res=-1), abandoned=True)
    assert len(facts(ward())) == 1
    assert "dead by dawn" in facts(camp(left))[-1]
    assert "dead by dawn" in str(*RULES.summary(left).notes)


def test_what_care_gives_back_is_the_patients_number():
    assert lines(treated(REACHES), "ana")["tends"].arithmetic[1:] == ("Recovery: 4 (1d6)",)
    assert len(lines(treated(REACHES), "healer")["tends"].arithmetic) == 1


def test_care_gives_at_most_six_over_the_nights_two():
    top_face = Only(lambda sides: sides, ["recovery"], healing=REACHES)
    assert res(RULES.pass_time(ward(), DAWN, DAWN + DAY, top_face), "ana") == 8 + 2 + 6


def test_an_early_check_takes_the_very_dice_of_the_dawn():
    early, late = KeyedDice("secret", "clock"), KeyedDice("secret", "clock")
    RULES.treat(ward(), "healer", "ana", DAWN, early)
    RULES.pass_time(ward(), DAWN, DAWN + DAY, late)
    assert early.rolled == late.rolled != []


def test_a_healer_who_has_rolled_early_does_not_roll_again_at_dawn():
    outcome = RULES.pass_time(treated(REACHES).state, DAWN, DAWN + DAY, dice())
    assert (kinds(outcome), res(outcome, "ana")) == (["heals"], 8 + 2 + 4)
