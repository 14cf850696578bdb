from functools import partial
from itertools import permutations

import pytest
from django.urls import reverse

from accounts.refusals import Conflict, Forbidden, Invalid
from campaign.actions.characters import create_character, set_retired
from campaign.chronicle.reading import latest_news
from campaign.models import Campaign
from healing.actions.care import answer_plea, discharge, plead, take_on, treat
from healing.actions.clock import advance_clock
from healing.forecast import outlooks
from healing.ward import Ward
from rulesets.core.gametime import DAWN, DAY
from tests.support.clocks import result_of


def infirmary(table, who):
    return table.browser(who).get(reverse("infirmary", args=[table.campaign.pk]))


def bed(table, who, patient):
    return next(one for one in infirmary(table, who).context["beds"] if one.glance.character == patient)


def forecast(table, who=None):
    ward = Ward.load(type(table.gm).objects.get(pk=(who or table.gm).pk))
    return outlooks(ward, ward.find(table.patient.pk))


def cure(table):
    """Rolls for the patient until the care succeeds, with other dice each time."""
    table.set_sheet(table.archer, skills={"medicine": 40})
    take_on(table.second, table.archer.pk, table.patient.pk)
    for secret in range(100):
        Campaign.objects.update(secret=str(secret))
        day = partial(advance_clock, table.gm, days=1)
        if result_of(table, day)[1][table.patient.key]["res"] == table.res(table.patient) + 6:
            return day()
    raise AssertionError("A hundred fumbles")


def test_the_page_shows_the_wound_the_doctor_and_todays_number(camp):
    camp.set_condition(camp.patient, health="badly_wounded")
    camp.browser(camp.second).post(reverse("take_on", args=[camp.patient.pk]), {"doctor": camp.archer.pk})
    seen = bed(camp, camp.player, camp.patient)
    assert [wound[1:] for wound in seen.wounds] == [(0, 18)]
    assert [one.doctor for one in seen.attending] == [camp.archer]
    assert any("15" in fact for fact in seen.facts)


def test_rolling_now_uses_the_die_that_the_dawn_would_have(camp):
    take_on(camp.second, camp.archer.pk, camp.patient.pk)
    dawn = partial(advance_clock, camp.gm, days=1)
    for secret in "abcdefgh":
        Campaign.objects.update(secret=secret)
        early = result_of(camp, lambda: (treat(camp.second, camp.archer.pk, camp.patient.pk), dawn()))
        assert early[1] == result_of(camp, dawn)[1]


def test_a_doctor_rolls_once_a_day_even_after_leaving_and_coming_back(camp):
    pair = camp.second, camp.archer.pk, camp.patient.pk
    take_on(*pair)
    treat(*pair)
    assert "Medicine" in camp.read(camp.player, camp.patient)
    discharge(*pair)
    take_on(*pair)
    with pytest.raises(Invalid):
        treat(*pair)


def test_a_fourth_patient_is_refused_with_the_reason(camp):
    sheet = camp.campaign.ruleset.sheet_type()
    hurt = [
        create_character(camp.gm, profile={"name": f"P{n}"}, sheet=sheet, condition={"res": 5})
        for n in range(4)
    ]
    for one in hurt[:3]:
        take_on(camp.second, camp.archer.pk, one.pk)
    url = reverse("take_on", args=[hurt[3].pk])
    page = camp.browser(camp.second).post(url, {"doctor": camp.archer.pk}, follow=True)
    assert "Tello" in str(next(iter(page.context["messages"])))
    assert bed(camp, camp.gm, hurt[3]).attending == []


def test_a_hidden_patient_takes_one_of_the_three_places(camp):
    for one in (camp.hero, camp.thug, camp.lurker):
        camp.set_condition(one, res=3)
        take_on(camp.gm, camp.archer.pk, one.pk)
    with pytest.raises(Invalid, match="already has 3"):
        take_on(camp.second, camp.archer.pk, camp.patient.pk)


def test_a_wounded_doctor_is_offered_their_own_care(camp):
    camp.set_condition(camp.archer, res=3)
    assert bed(camp, camp.second, camp.archer).volunteers == [camp.archer]


def test_only_a_doctors_player_or_the_gm_puts_them_to_work(camp):
    with pytest.raises(Forbidden):
        take_on(camp.player, camp.archer.pk, camp.patient.pk)
    with pytest.raises(Invalid):
        take_on(camp.player, camp.hero.pk, camp.patient.pk)


def test_a_doctor_who_is_fighting_takes_nobody_on(table):
    with pytest.raises(Conflict, match="Tello is in a fight"):
        take_on(table.gm, table.archer.pk, table.patient.pk)


def test_a_retired_doctor_gives_no_care_and_can_be_dismissed(camp):
    take_on(camp.second, camp.archer.pk, camp.patient.pk)
    set_retired(camp.gm, camp.archer, True)
    advance_clock(camp.gm, days=1)
    assert camp.res(camp.patient) == 15
    assert [one.away for one in bed(camp, camp.second, camp.patient).attending] == [True]
    discharge(camp.second, camp.archer.pk, camp.patient.pk)
    assert bed(camp, camp.second, camp.patient).attending == []


@pytest.mark.slow
def test_wounded_doctors_who_treat_each_other_get_a_forecast_that_stops_short(camp):
    trio = [camp.create(camp.gm, name, max_res=37, skills={"medicine": 2}) for name in "ABC"]
    for one in trio:
        camp.set_condition(one, res=1, health="badly_wounded")
    for doctor, patient in permutations(trio, 2):
        take_on(camp.gm, doctor.pk, patient.pk)
    assert 3 < len(bed(camp, camp.gm, trio[0]).outlooks[0].days) < 20
    preview = camp.browser(camp.gm).get(reverse("advance_clock", args=[camp.campaign.pk]), {"days": 60})
    assert "Too many things may happen" in preview.text


def test_weakness_is_asked_for_after_successful_care_and_granted_by_the_gm(camp):
    camp.set_condition(camp.patient, health="badly_wounded")
    with pytest.raises(Conflict):
        plead(camp.second, camp.patient.pk)
    cure(camp)
    url = reverse("relief", args=[camp.patient.pk])
    camp.browser(camp.second).post(url, {"grant": ""})
    assert bed(camp, camp.gm, camp.patient).pleaded
    assert camp.fresh(camp.patient).condition["health"] == "badly_wounded"
    with pytest.raises(Forbidden):
        answer_plea(camp.second, camp.patient.pk, granted=True)
    camp.browser(camp.gm).post(url, {"grant": ""})
    assert camp.fresh(camp.patient).condition["health"] == "weakened"
    assert not bed(camp, camp.gm, camp.patient).pleaded


class TestForecast:
    def test_with_no_doctor_it_is_certain(self, camp):
        alone = forecast(camp)[-1]
        assert [day.expected for day in alone.days] == [12, 15, 18, 21, 24, 27, 30]
        assert alone.fit_by(1) == DAWN + 6 * DAY

    def test_with_the_best_free_doctor_it_has_exact_odds(self, camp):
        treated = forecast(camp)[0]
        assert (treated.doctors, treated.current) == ([camp.archer], False)
        # An 11 or more gives 6 RES, a 1 none, and the rest 3. Only a first success is done in three days.
        assert treated.days[1].expected == pytest.approx(12 + 0.5 * 6 + 0.45 * 3)
        assert [day.fit for day in treated.days[:4]] == pytest.approx([0, 0, 0, 0.5])

    def test_a_grave_wound_never_ends_without_a_doctor(self, camp):
        camp.set_condition(camp.patient, health="badly_wounded")
        assert forecast(camp)[-1].fit_by(0.5) is None
        assert infirmary(camp, camp.gm).context["travel"] == [None, None]

    def test_the_gm_sees_when_the_whole_party_can_travel(self, camp):
        camp.set_condition(camp.patient, health="badly_wounded")
        cure(camp)
        assert infirmary(camp, camp.gm).context["travel"] == [DAWN + 3 * DAY] * 2
        assert "The whole party can travel: <b>Day 4</b>" in infirmary(camp, camp.gm).text

    def test_the_chart_draws_each_past_dawn(self, camp):
        advance_clock(camp.gm, days=3)
        heights = [point.split(",")[1] for point in bed(camp, camp.player, camp.patient).plot.past.split()]
        assert len(set(heights)) == 4

    def test_it_does_not_give_away_an_npc_doctors_skill(self, camp):
        camp.set_sheet(camp.foe, skills={"medicine": 9})
        assert forecast(camp)[0].doctors == [camp.foe]
        assert forecast(camp, camp.player)[0].doctors == [camp.archer]
        take_on(camp.gm, camp.foe.pk, camp.patient.pk)
        assert [outlook.doctors for outlook in forecast(camp, camp.player)] == [[]]


@pytest.mark.parametrize("table", ["valle"], indirect=True)
def test_a_bed_says_each_thing_once(table):
    table.set_condition(table.patient, wounds=1)
    page = table.browser(table.gm).get(reverse("infirmary", args=[table.campaign.pk]))
    assert page.text.count("Time does not heal wounds") == 1


def test_the_front_page_tells_of_the_partys_healing_but_not_of_the_npcs(table):
    npc = table.twin(table.foe, "Straggler")
    table.set_condition(npc, res=1)
    advance_clock(table.gm, days=1)
    assert npc.entries.filter(kind="clock.told").exists()
    news = [one.entry for one in latest_news(table.gm, 50)]
    assert {one.character for one in news if one.kind == "clock.told"} == {table.patient}
    assert "clock.advanced" in {one.kind for one in news}
