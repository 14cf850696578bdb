import pytest

from rulesets.core.gametime import DAWN, DAY, HOUR
from rulesets.edad_de_piedra.character import changed
from rulesets.edad_de_piedra.healing import prospects
from tests.rulesets.edad_de_piedra.fights import RULES, camp, dice, person

SURE, EVEN = 9, 4  # levels of Healing that need a 1 and a 6


def patient(res=20, **more):
    return changed(person("ana", res=res, max_res=40, **more), healer="healer")


def healer(level, **more):
    return person("healer", skills={"healing": level}, **more)


def outlook(state, *spans):
    forecasts = RULES.prospects(state, "ana", DAWN, [DAWN + span for span in spans])
    return [{seen.gauges[0].value: chance for seen, chance in one.items()} for one in forecasts]


def test_nothing_changes_between_dawns_and_the_dice_of_two_days_add_up():
    before, first, noon, second = outlook(camp(patient(), healer(SURE)), HOUR, DAY, DAY + HOUR, 2 * DAY)
    assert before == {20: 1}
    assert first == noon == pytest.approx({22 + face: 1 / 6 for face in range(1, 7)})
    assert second == pytest.approx({24 + total: (6 - abs(total - 7)) / 36 for total in range(2, 13)})


def test_a_check_that_was_made_early_is_certain():
    state = RULES.treat(camp(patient(), healer(SURE)), "healer", "ana", DAWN, dice(recovery=[3])).state
    assert outlook(state, DAY) == [{25: 1}]


@pytest.mark.parametrize(("res", "first", "second"), [(-1, 0, 1 / 8), (3, 1 / 8, 1 / 2), (5, 1 / 2, 1 / 2)])
def test_a_healer_who_mends_rolls_better_the_next_day(res, first, second):
    _one_day, two_days = outlook(camp(patient(), healer(EVEN, res=res)), DAY, 2 * DAY)
    assert two_days[24] == pytest.approx((1 - first) * (1 - second))


def test_however_the_healers_own_care_goes_the_chances_come_to_one():
    state = camp(patient(), changed(healer(SURE, res=1), healer="healer"))
    (forecast,) = outlook(state, DAY)
    assert forecast == pytest.approx({22 + face: 1 / 6 for face in range(1, 7)})


def test_ages_of_rest_are_foreseen_at_once():
    assert outlook(camp(patient()), DAY, 10**9 * DAY) == [{22: 1}, {40: 1}]


def test_a_forecast_stops_short_when_there_are_too_many_ways_to_count(monkeypatch):
    monkeypatch.setattr(prospects, "MOST_WORLDS", 10)
    # One way at the first dawn, six at the second and eleven at the third.
    assert len(outlook(camp(patient(), healer(SURE)), DAY, 2 * DAY, 3 * DAY)) == 2
