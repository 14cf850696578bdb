import pytest

from campaign.standing import standing_of
from combat.actions.fights import end_fight
from tests.support.forms import submit


def test_many_npcs_take_one_order_and_those_who_cannot_are_named(table):
    table.set_condition(table.thug, health="unconscious")
    both = [table.foe.pk, table.thug.pk]
    told = table.post(table.gm, "orders/many", characters=both, target=table.archer.pk).json()
    assert [one["character"] for one in told["refused"]] == [str(table.thug.pk)]
    assert table.battle().orders[table.foe.key].actions["actions"][-1]["target"] == table.archer.key
    refused = table.post(table.gm, "orders/many", characters=[table.foe.pk, table.hero.pk]).json()
    assert (refused["code"], refused["field"]) == ("not_an_npc", "characters.1")

    table.post(table.gm, "standing", characters=both, when_hurt="defend")
    assert {standing_of(table.fresh(one)).when_hurt for one in (table.foe, table.thug)} == {"defend"}
    assert table.post(table.gm, "standing", characters=both, weapon="Axe").json()["field"] == "weapon"


def test_sealing_by_hand_counts_from_the_next_round(table):
    table.rig()
    told = table.post(table.gm, "sealing", by_hand=True).json()
    assert (told["seal_by_hand"], told["sealed"]) == (True, True)
    assert not table.post(table.gm, "resolve").json()["sealed"]
    assert table.post(table.gm, "sealing", round=1, by_hand=False).status_code == 409


def test_the_fallen_are_cleared_once_the_fight_has_ended(table):
    gm, url = table.api(table.gm), f"/api/v1/encounters/{table.encounter.pk}/fallen/clear/"
    table.set_condition(table.thug, health="dead")
    assert gm.post(url).json()["code"] == "fight_running"
    end_fight(table.gm, table.encounter, 1, {})
    assert table.api(table.player).post(url).status_code == 403
    assert gm.post(url).json() == {"retired": [str(table.thug.pk)]}
    assert table.fresh(table.thug).retired


def test_npcs_come_from_the_bestiary_into_a_running_fight_or_a_new_one(table):
    band = {"counts": {table.campaign.ruleset.bestiary[0].id: 2}, "side": "Bandits"}
    assert len(table.post(table.gm, "fighters/recruit", **band, hidden=True).json()["fighters"]) == 7
    assert (
        len(table.api(table.player).get(f"/api/v1/encounters/{table.encounter.pk}/").json()["fighters"]) == 4
    )

    gm, url = table.api(table.gm), f"/api/v1/campaigns/{table.campaign.pk}/encounters/"
    before = table.campaign.characters.count()
    assert gm.post(url, {"name": "Alone", "fighters": [], "recruits": band}).json()["code"] == "one_side"
    assert table.campaign.characters.count() == before
    us = [{"character": table.patient.pk, "side": "Us"}]
    assert len(gm.post(url, {"name": "Night", "fighters": us, "recruits": band}).json()["fighters"]) == 3
    assert table.post(table.gm, "fighters/recruit", **band, at="nan").status_code == 400


@pytest.mark.parametrize("route", ["orders/many", "standing", "sealing", "fighters/recruit"])
def test_these_are_the_gms(table, route):
    bodies = {"sealing": {"by_hand": True}, "fighters/recruit": {"counts": {"wolf": 1}, "side": "Us"}}
    body = bodies.get(route, {"characters": [table.lurker.pk]})
    answers = [table.post(who, route, **body) for who in (table.player, table.spectator, table.outsider)]
    assert [one.status_code for one in answers] == [403, 403, 404]


def test_a_tempo_is_not_overwritten_unawares(table):
    gm, url = table.api(table.gm), f"/api/v1/encounters/{table.encounter.pk}/tempo/"
    page = table.browser(table.gm).get(f"/fights/{table.encounter.pk}/tempo/")
    read = {"If-Match": gm.get(url)["ETag"]}
    assert gm.post(url, {"round": 1, "grace_minutes": 5}, headers=read).status_code == 200
    assert gm.post(url, {"round": 1, "grace_minutes": 9}, headers=read).status_code == 412
    assert "version" not in table.api(table.player).get(url).json()

    refused = submit(page, "deadline_hours", {"deadline_hours": 77})
    assert (refused.status_code, gm.get(url).json()["grace_minutes"]) == (409, 5)
    assert submit(refused, "deadline_hours", {}).status_code == 302
    assert gm.get(url).json()["deadline_hours"] == 77
