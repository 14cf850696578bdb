"""The edits that have no row of their own: a pace, a routine and a fighter's place."""

import pytest
from django.urls import reverse

from campaign.models import Campaign
from combat.actions.staging import station
from healing.actions.pace import set_pace
from healing.actions.routines import set_routine
from rulesets.core.gametime import HOUR
from rulesets.core.routines import Routine
from tests.support.forms import form_in, submit
from tests.support.rest import of_campaign, ok, refused

STALE = (412, "edited_meanwhile", "If-Match")


def pace_of(table):
    return Campaign.objects.get(pk=table.campaign.pk).pace // HOUR


def place_of(table):
    return next(one for one in table.battle().fight.places if one.key == table.foe.key)


def move(table, at):
    station(table.gm, table.encounter, 1, place_of(table).model_copy(update={"at": at}))


def test_a_stale_pace_form_keeps_what_was_typed_and_then_overwrites(table):
    page = table.browser(table.gm).get(reverse("pace", args=[table.campaign.pk]))
    set_pace(table.gm, hours_a_day=6)
    stale = submit(page, "hours_a_day", {"hours_a_day": 48})
    assert (stale.status_code, pace_of(table)) == (409, 6)
    assert "changed while you were editing" in stale.text
    assert (submit(stale, "hours_a_day").status_code, pace_of(table)) == (302, 48)


def test_the_pause_button_keeps_a_pace_that_was_set_after_its_page_opened(table):
    set_pace(table.gm, hours_a_day=6)
    browser, url = table.browser(table.gm), reverse("pace", args=[table.campaign.pk])
    assert 'name="hours_a_day"' not in table.read(table.gm, reverse("clock", args=[table.campaign.pk]))
    set_pace(table.gm, hours_a_day=12)
    assert (browser.post(url, {"paused": "true"}).status_code, pace_of(table)) == (302, 12)


def test_a_program_may_set_the_pace_only_if_it_is_as_it_was(table):
    gm = table.api(table.gm)
    seen = {"If-Match": f'"{ok(gm.get(of_campaign(table, "clock/")))["pace_version"]}"'}
    ok(gm.post(of_campaign(table, "clock/pace/"), {"hours_a_day": 6}, headers=seen))
    assert refused(gm.post(of_campaign(table, "clock/pace/"), {"hours_a_day": 9}, headers=seen)) == STALE
    assert pace_of(table) == 6


@pytest.mark.parametrize(("changed", "status"), [("patient", 409), ("hero", 302)])
def test_a_routine_form_is_stale_only_for_those_that_it_sets(table, changed, status):
    page = table.browser(table.gm).get(
        reverse("routine", args=[table.campaign.pk]), {"for": table.patient.pk}
    )
    set_routine(table.gm, [getattr(table, changed).pk], Routine.always("march"))
    answer = submit(page, "activity", {"activity": "daily routine"})
    assert answer.status_code == status
    if status == 409:
        assert form_in(answer, "activity")[1]["activity"] == ["daily routine"]
        assert submit(answer, "activity").status_code == 302
    assert table.fresh(table.patient).in_rules().routine == table.campaign.ruleset.travel_routine


def test_a_program_may_set_a_routine_only_if_it_is_as_it_was(table):
    gm, url, pk = table.api(table.gm), of_campaign(table, "routines/"), str(table.patient.pk)
    marchers = ok(gm.get(of_campaign(table, "clock/")))["marchers"]
    seen = next(one["routine_version"] for one in marchers if one["character"]["id"] == pk)
    body = {"characters": [pk], "replaces": {pk: seen}, "stretches": []}
    ok(gm.post(url, body | {"stretches": [{"activity": "march"}]}))
    assert refused(gm.post(url, body)) == (409, "edited_meanwhile", None)
    assert refused(gm.post(url, body | {"replaces": {"nobody": 1}})) == (400, "invalid", "replaces")


def test_a_stale_place_form_keeps_what_was_typed_and_then_overwrites(table):
    page = table.browser(table.gm).get(f"/fights/{table.encounter.pk}/fighters/{table.foe.pk}/")
    move(table, 21)
    stale = submit(page, "side", {"at": 33, "station": ""})
    assert (stale.status_code, place_of(table).at) == (409, 21)
    assert (submit(stale, "side", {"station": ""}).status_code, place_of(table).at) == (302, 33)


def test_a_program_may_move_a_fighter_only_if_it_stands_where_it_did(table):
    gm, url = table.api(table.gm), f"/api/v1/encounters/{table.encounter.pk}/"
    foe = next(one for one in ok(gm.get(url))["fighters"] if one["id"] == str(table.foe.pk))
    body = {"round": 1, "character": foe["id"], "side": foe["side"]}
    seen = {"If-Match": f'"{foe["place_version"]}"'}
    ok(gm.post(f"{url}fighters/", body | {"at": 21}, headers=seen))
    assert refused(gm.post(f"{url}fighters/", body | {"at": 33}, headers=seen)) == STALE
    assert place_of(table).at == 21
    assert "place_version" not in table.api(table.player).get(url).text
