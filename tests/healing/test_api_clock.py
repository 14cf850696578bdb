import pytest

from combat.actions.fights import end_fight
from rulesets.core.gametime import DAY
from tests.healing.test_infirmary import cure
from tests.support.forms import submit
from tests.support.listing import queries
from tests.support.table import Table

ANY = {"If-Match": "*"}


def url(table, route):
    return f"/api/v1/campaigns/{table.campaign.pk}/{route}/"


def bed(table, who):
    beds = table.api(who).get(url(table, "infirmary")).json()["beds"]
    return next(one for one in beds if one["character"]["id"] == str(table.patient.pk))


def care(table, who, route, **body):
    return table.api(who).post(f"/api/v1/characters/{table.patient.pk}/{route}/", body)


@pytest.mark.parametrize("system", ["nsd20", "edad_de_piedra", "valle"])
def test_a_program_sets_a_routine_previews_a_day_and_passes_it(db, system):
    table = Table(system)
    end_fight(table.gm, table.encounter, 1, {})
    gm, player = table.api(table.gm), table.api(table.player)
    road = player.get(url(table, "clock")).json()["travel_routine"]
    clock = player.post(url(table, "routines"), {"characters": [table.hero.pk], "stretches": road}).json()
    assert [one["routine"] for one in clock["marchers"] if one["character"]["name"] == table.hero.name] == [
        road
    ]

    preview = gm.get(url(table, "clock/preview") + "?days=1").json()
    assert (preview["start"], preview["end"]) == (clock["game_time"], clock["game_time"] + DAY)
    for one in preview["prospects"]:
        assert one["rest"] + sum(each["chance"] for each in one["outcomes"]) == pytest.approx(1)
    assert bed(table, table.player)["forecasts"][0]["days"][0]["game_time"] == preview["start"]
    gm.post(url(table, "clock"), {"days": 1, "start": preview["start"]})
    assert gm.get(url(table, "clock")).json()["undo"] == {"to": preview["start"], "changed_since": []}
    assert player.get(url(table, "clock")).json()["undo"] is None


def test_a_bad_routine_or_anothers_character_changes_nobodys(camp):
    def send(characters, *stretches):
        body = {"characters": [one.pk for one in characters], "stretches": stretches}
        return camp.api(camp.player).post(url(camp, "routines"), body).json()["code"]

    march = {"activity": "march"}
    assert send([camp.hero, camp.archer], march) == "not_your_character"
    assert send([camp.hero, camp.lurker], march) == "not_found"
    assert send([camp.hero], {"activity": "flying"}) == send([camp.hero], march, march) == "bad_routine"
    assert not camp.fresh(camp.hero).in_rules().routine.stretches


def test_a_doctor_takes_a_patient_on_treats_and_discharges_them(camp):
    doctor = str(camp.archer.pk)
    assert (bed(camp, camp.second)["volunteers"], bed(camp, camp.spectator)["volunteers"]) == ([doctor], [])
    for who, status in ((camp.player, 403), (camp.spectator, 403), (camp.outsider, 404), (camp.second, 200)):
        assert care(camp, who, "care/take-on", doctor=doctor).status_code == status
    assert bed(camp, camp.second)["attending"][0]["may_treat"]
    assert care(camp, camp.second, "care/treat", doctor=doctor).status_code == 200
    assert not bed(camp, camp.second)["attending"][0]["may_treat"]
    care(camp, camp.second, "care/discharge", doctor=doctor)
    assert not bed(camp, camp.second)["attending"]


def test_relief_is_asked_for_and_only_the_gm_answers(camp):
    assert care(camp, camp.gm, "relief/ask").json()["code"] == "no_relief"
    camp.set_condition(camp.patient, health="badly_wounded")
    cure(camp)
    owner = camp.fresh(camp.patient).owner
    assert care(camp, owner, "relief/ask").status_code == 200
    assert bed(camp, camp.gm)["relief"]["asked"]
    assert bed(camp, camp.spectator)["relief"] is None
    assert care(camp, owner, "relief/answer", granted=True).status_code == 403
    assert care(camp, camp.gm, "relief/answer", granted=True).status_code == 200
    assert bed(camp, camp.gm)["relief"] is None


def test_players_read_nothing_of_secret_npcs_and_no_query_is_made_for_each_character(camp):
    gm, routes = camp.api(camp.gm), [url(camp, "clock"), url(camp, "infirmary")]
    before = [camp.api(camp.player).get(one).json() for one in routes]
    few = [queries(gm, one) for one in routes]
    for npc in (camp.foe, camp.lurker):
        camp.set_condition(npc, res=1)
        gm.post(url(camp, "routines"), {"characters": [npc.pk], "stretches": [{"activity": "march"}]})
    assert all(camp.lurker.name in gm.get(one).text for one in routes)
    assert [camp.api(camp.player).get(one).json() for one in routes] == before
    assert [queries(gm, one) for one in routes] == few
    assert camp.api(camp.player).get(url(camp, "clock/preview") + "?days=1").status_code == 403
    assert {camp.api(camp.outsider).get(one).status_code for one in routes} == {404}


def test_the_calendar_keeps_what_is_not_sent_and_is_not_overwritten_unawares(camp):
    gm, address = camp.api(camp.gm), url(camp, "clock/calendar")
    page = camp.browser(camp.gm).get(f"/campaigns/{camp.campaign.pk}/clock/calendar/")
    read, today = {"If-Match": gm.get(address)["ETag"]}, {"year": 7, "month": 1, "day": 20}
    own = {"reckoning": "own", "months": [{"name": "Thaw", "days": 30}], "today": today}
    assert gm.patch(address, own, headers=read).json()["date"] == "20 Thaw 7"
    assert gm.patch(address, {"reckoning": "days"}, headers=read).status_code == 412
    renamed = gm.patch(address, {"months": [{"name": "Frost", "days": 25}]}, headers=ANY)
    assert renamed.json()["date"] == "20 Frost 7"
    for bad, field in (
        ({"months": []}, "months"),
        ({"months": [{"name": "Short", "days": 5}]}, "today"),
        ({"reckoning": "real", "today": today | {"year": 10**6}}, "today"),
    ):
        assert gm.patch(address, bad, headers=ANY).json()["field"] == field
    assert camp.api(camp.player).patch(address, {}, headers=ANY).status_code == 403
    assert "version" not in camp.api(camp.player).get(address).json()

    refused = submit(page, "months", {"months": "Mud 12"})
    assert (refused.status_code, "Mud 12" in refused.text) == (409, True)
    assert submit(refused, "months", {}).status_code == 302
