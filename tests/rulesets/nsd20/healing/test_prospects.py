from collections import Counter

import pytest

from rulesets.core.gametime import DAWN, DAY, HOUR
from rulesets.nsd20.healing import prospects
from tests.rulesets.nsd20.camps import called_to_arms, camp, doing
from tests.rulesets.nsd20.fights import RULES, fighter
from tests.rulesets.nsd20.healing.wards import MEDICINE, ward


def res_odds(state, *times):
    found = []
    for odds in RULES.prospects(state, "toto", DAWN, times):
        found.append(Counter())
        for summary, chance in odds.items():
            found[-1][summary.gauges[0].value] += chance
    return found


def test_one_doctor_fumbles_on_one_face_fails_on_eight_and_succeeds_on_eleven():
    eve, first, second = res_odds(ward("ana", res=16), DAWN + DAY - 1, DAWN + DAY, DAWN + 2 * DAY + HOUR)
    assert eve == {16: 1}
    assert first == pytest.approx({16: 0.05, 19: 0.4, 22: 0.55})
    assert second == pytest.approx(
        {16: 0.05**2, 19: 2 * 0.05 * 0.4, 22: 0.05 * 0.55 + 0.4**2, 25: 0.4 * 0.55, 28: 0.55}
    )


def test_with_two_doctors_any_fumble_costs_the_day_and_otherwise_any_success_doubles_it():
    (odds,) = res_odds(ward("ana", "bruno"), DAWN + DAY)
    assert odds == pytest.approx({20: 1 - 0.95**2, 23: 0.4**2, 26: 0.95**2 - 0.4**2})


def test_nothing_changes_for_someone_in_a_fight():
    assert res_odds(called_to_arms(ward("ana"), "toto", "cook").state, DAWN + 2 * DAY) == [{20: 1}]


def test_a_forecast_follows_the_routines_of_patient_and_doctor():
    assert res_odds(doing(ward("ana"), "toto", "march"), DAWN + 2 * DAY) == [pytest.approx({26: 1})]
    (tired,) = res_odds(doing(ward("ana"), "ana", "labor"), DAWN + DAY)
    assert tired == pytest.approx({20: 0.05, 23: 0.45, 26: 0.5})


@pytest.mark.parametrize(("hours", "states"), [(3, ()), (4, ("tired",))])
def test_a_forecast_can_stop_between_two_dawns(hours, states):
    state = doing(camp(fighter("toto", load_kg=30)), "toto", "march")
    (odds,) = RULES.prospects(state, "toto", DAWN, [DAWN + hours * HOUR])
    assert [summary.states for summary in odds] == [states]


def test_a_patient_may_be_their_own_doctor():
    (odds,) = res_odds(ward("toto", skills=MEDICINE), DAWN + DAY)
    assert odds == pytest.approx({20: 0.05, 23: 0.4, 26: 0.55})


def test_a_forecast_that_takes_too_much_work_ends_early(monkeypatch):
    monkeypatch.setattr(prospects, "MOST_WORLDS", 4)  # one on the first day and three on the second
    assert len(res_odds(ward("ana"), *(DAWN + days * DAY for days in (1, 2, 3)))) == 2
