import pytest

from campaign.actions.deleting import delete_character
from tests.support.listing import queries
from tests.support.table import Table

ANY = {"If-Match": "*"}


def plans(table):
    return f"/api/v1/campaigns/{table.campaign.pk}/plans/"


def prepare(table, **changes):
    recruits = {"counts": {table.campaign.ruleset.bestiary[0].id: 2}, "side": "Them", "at": 3}
    body = {
        "name": "Night",
        "fighters": [{"character": table.patient.pk, "side": "Us"}],
        "recruits": recruits,
    }
    answer = table.api(table.gm).post(plans(table), body | changes)
    assert answer.status_code == 201, answer.text
    return answer.json(), f"{plans(table)}{answer.json()['id']}/"


@pytest.mark.parametrize("system", ["nsd20", "edad_de_piedra", "valle"])
def test_a_plan_is_copied_and_started_once_however_often_it_is_retried(db, system):
    table = Table(system)
    gm, (plan, url) = table.api(table.gm), prepare(table, tempo={"deadline_hours": 5})
    copy = gm.post(url + "duplicate/").json()
    assert (copy["name"], set(copy["recruited"]) & set(plan["recruited"])) == ("Night 2", set())
    first, retry = (gm.post(url + "start/", {}, headers={"Idempotency-Key": "go"}) for _ in range(2))
    assert (first.status_code, retry.json()) == (201, first.json())
    assert (len(first.json()["fighters"]), first.json()["tempo"]["deadline_hours"]) == (3, 5)
    assert gm.get(url).status_code == 404
    assert gm.delete(f"{plans(table)}{copy['id']}/").status_code == 204
    assert gm.get(f"/api/v1/characters/{copy['recruited'][0]}/").status_code == 404


def test_an_edit_changes_only_what_it_sends_and_needs_the_version(table):
    scene = table.scene(table.hero)
    gm, (plan, url) = table.api(table.gm), prepare(table, seal_by_hand=True, scene=scene.pk)
    read = {"If-Match": gm.get(url)["ETag"]}
    assert gm.patch(url, {"name": "Dawn"}).status_code == 428
    plan["fighters"][1] |= {"lurks": True, "surprised": True}
    assert gm.patch(url, {"fighters": plan["fighters"]}, headers=read).json() == plan | {"version": 2}
    assert gm.patch(url, {"name": "Dawn"}, headers=read).status_code == 412
    assert gm.patch(url, {"name": "Dawn"}, headers=ANY).json() == plan | {"name": "Dawn", "version": 3}

    table.campaign.plans.update(scene=None)  # as a purge of the scene leaves it
    assert gm.patch(url, {"name": "Noon"}, headers=ANY).json()["code"] == "scene_gone"
    assert gm.patch(url, {"scene": None}, headers=ANY).status_code == 200


def test_a_plan_starts_without_the_absent_only_when_told_to(table):
    gm, (plan, url) = table.api(table.gm), prepare(table)
    delete_character(table.gm, table.campaign.characters.get(pk=plan["recruited"][0]))
    assert gm.post(url + "start/", {}).json()["code"] == "absent"
    without = [one["key"] for one in gm.get(url).json()["absent"]]
    assert len(gm.post(url + "start/", {"without": without}).json()["fighters"]) == 2


def test_a_plan_has_no_more_sides_than_its_page_can_edit(table):
    fighters = [{"character": table.create(table.gm, side).pk, "side": side} for side in "ABCDEFG"]
    refused = table.api(table.gm).post(plans(table), {"name": "Brawl", "fighters": fighters})
    assert refused.json()["code"] == "too_many_sides"


def test_plans_are_the_gms_and_their_list_costs_the_same_at_any_length(table):
    gm, (_, url) = table.api(table.gm), prepare(table)
    few = queries(gm, plans(table))
    prepare(table, name="Another")
    assert queries(gm, plans(table)) == few
    for who, status in ((table.player, 403), (table.spectator, 403), (table.outsider, 404)):
        client = table.api(who)
        answers = [client.get(plans(table)), client.get(url), client.patch(url, {}), client.delete(url)]
        answers += [client.post(one, {}) for one in (plans(table), url + "start/", url + "duplicate/")]
        assert {one.status_code for one in answers} == {status}
