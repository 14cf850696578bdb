import pytest

from campaign.actions.armory import stock
from campaign.catalog import catalog
from campaign.models import ArmorPiece, Weapon
from tests.support.rest import (
    SYSTEMS,
    assert_queries_do_not_grow,
    edit,
    of_campaign,
    of_character,
    ok,
    refused,
)

every_system = pytest.mark.parametrize("table", SYSTEMS, indirect=True)
ANY = {"If-Match": "*"}


def names(table, who, query=""):
    return {
        one["name"] for one in ok(table.api(who).get(of_campaign(table, f"characters/{query}")))["results"]
    }


@every_system
def test_what_was_read_can_be_sent_back_and_changes_nothing(table):
    gm, url = table.api(table.gm), of_character(table.hero)
    table.resolve()
    hero = ok(gm.get(url))
    assert ok(edit(gm, url, {name: hero[name] for name in ("name", "sheet", "money", "exposure")})) == hero
    ok(edit(gm, f"{url}condition/", {"condition": hero["condition"]}))
    for thing in (one for one in hero["gear"] if one["kind"] != "items"):
        at = f"{url}{thing['kind']}/{thing['id']}/"
        ok(edit(gm, at, {"spec": ok(gm.get(at))["spec"]}))
    assert ok(gm.get(url)) == hero


def test_a_player_makes_their_own_and_only_the_gm_an_npc(table):
    url, body = of_campaign(table, "characters/"), {"name": "Iria", "sheet": {"max_res": 20}}
    made = ok(table.api(table.player).post(url, {**body, "condition": {"res": 15}, "money": "2.5"}), 201)
    assert (made["owner"], made["res"], made["money"]) == (str(table.player.pk), 15, "2.50")
    assert ok(table.api(table.gm).post(url, {**body, "npc": True}), 201)["exposure"] == "veiled"
    assert table.api(table.player).post(url, {**body, "npc": True}).status_code == 403
    assert table.api(table.spectator).post(url, body).status_code == 403
    assert table.api(table.outsider).post(url, body).status_code == 404


def test_an_error_names_the_whole_path_to_the_value_and_makes_nothing(table):
    player, count = table.api(table.player), table.campaign.characters.count()
    for field, fault in {
        "sheet.max_res": {"sheet": {"max_res": 10**30}},
        "sheet.luck": {"sheet": {"max_res": 20, "luck": 1}},
        "condition.res": {"condition": {"res": 21}},
        "condition.states.0": {"condition": {"states": ["smug"]}},
        "condition.rounds_down": {"condition": {"rounds_down": 2}},
        "weapons.0.ref": {"weapons": [{"ref": "laser"}]},
        "armor.0.spec.name": {"armor": [{"spec": {"name": " "}}]},
        "exposure": {"exposure": "hidden"},
    }.items():
        body = {"name": "Iria", "sheet": {"max_res": 20}, **fault}
        assert refused(player.post(of_campaign(table, "characters/"), body))[::2] == (400, field)
    assert table.campaign.characters.count() == count


def test_the_list_filters_and_never_shows_a_hidden_npc(table):
    assert names(table, table.gm, "?exposure=hidden") == {table.lurker.name}
    assert names(table, table.player, "?exposure=hidden") == set()
    assert names(table, table.spectator) == names(table, table.gm) - {table.lurker.name}
    assert names(table, table.gm, f"?owner={table.second.pk}&fighting=true") == {table.archer.name}
    assert table.foe.name in names(table, table.player, "?npc=true") - names(table, table.gm, "?npc=false")
    ok(edit(table.api(table.gm), of_character(table.lurker), {"exposure": "veiled"}))
    assert table.lurker.name in names(table, table.player)


def test_the_list_asks_no_more_as_it_grows(table):
    url = of_campaign(table, "characters/")
    assert_queries_do_not_grow(table.api(table.gm), url, lambda n: table.twin(table.hero, "T", table.player))


def test_the_sheet_and_the_condition_each_have_their_own_version(table):
    gm, player, url = table.api(table.gm), table.api(table.player), of_character(table.hero)
    sheet, condition = ({"If-Match": gm.get(one)["ETag"]} for one in (url, f"{url}condition/"))
    assert refused(player.patch(f"{url}condition/", {}, headers=condition))[:2] == (403, "fighting")
    ok(gm.patch(f"{url}condition/", {"condition": {"res": 3}}, headers=condition))
    before = ok(player.get(url))
    after = ok(player.patch(url, {"sheet": {"attack": 9}}, headers=sheet))
    assert (after["res"], after["sheet"]) == (3, {**before["sheet"], "attack": 9})
    assert gm.patch(url, {"name": "Late"}, headers=sheet).status_code == 412
    assert gm.patch(f"{url}condition/", {"condition": {"res": 4}}, headers=condition).status_code == 412


def test_others_read_an_open_character_without_versions_and_edit_nothing(table):
    weapon = f"weapons/{table.hero.weapons.first().pk}/"
    for who in (table.second, table.spectator):
        api = table.api(who)
        for url in (of_character(table.hero, route) for route in ("", "condition/", weapon)):
            answer = api.get(url)
            assert (answer.status_code, "version" in answer.text, "." in answer["ETag"]) == (
                200,
                False,
                False,
            )
            assert api.patch(url, {}, headers=ANY).status_code == 403
        assert api.delete(of_character(table.hero, weapon)).status_code == 403
        assert api.post(of_character(table.hero, "items/"), {"name": "Rope"}).status_code == 403


def test_a_veiled_npcs_numbers_answer_as_missing_and_their_edits_leave_no_trace(table):
    player, url = table.api(table.player), of_character(table.foe)
    seen = player.get(url)
    assert "gear" not in seen.json()
    for route in ("condition/", f"weapons/{table.foe.weapons.first().pk}/"):
        assert player.get(url + route).status_code == 404
    assert player.patch(of_character(table.lurker), {}, headers=ANY).status_code == 404
    ok(edit(table.api(table.gm), url, {"sheet": {"attack": 11}, "notes": "A traitor"}))
    assert player.get(url)["ETag"] == seen["ETag"]


@every_system
@pytest.mark.parametrize("model", [Weapon, ArmorPiece])
def test_gear_is_picked_copied_edited_and_removed(table, model):
    player, url = table.api(table.player), of_character(table.hero, f"{model.KIND}/")
    ref = next(iter(catalog(table.campaign.ruleset, model)))
    picked = ok(player.post(url, {"ref": ref, "spec": {"name": "Heirloom"}}), 201)
    copied = ok(player.post(url, {"spec": picked["spec"]}), 201)
    assert copied["spec"]["key"] != picked["spec"]["key"]
    at = f"{url}{copied['id']}/"
    assert ok(edit(player, at, {"spec": {"weight_kg": 7}}))["spec"] == {**copied["spec"], "weight_kg": 7}
    assert player.patch(at, {}, headers={"If-Match": f'"{copied["version"]}"'}).status_code == 412
    assert refused(edit(player, at, {"spec": {"weight_kg": -1}}))[::2] == (400, "spec.weight_kg")
    assert player.delete(at).status_code == 204
    gear = ok(player.get(of_character(table.hero)))["gear"]
    assert [one["id"] for one in gear if one["name"] == "Heirloom"] == [picked["id"]]


def test_a_player_picks_only_what_the_armory_shares(table):
    sword = next(iter(catalog(table.campaign.ruleset, Weapon).values()))
    player, url = table.api(table.player), of_character(table.hero, "weapons/")
    ref = stock(table.gm, Weapon, sword).key
    assert refused(player.post(url, {"ref": ref})) == (400, "unknown_gear", "ref")
    stock(table.gm, Weapon, sword, shared=True)
    assert ok(player.post(url, {"ref": ref}), 201)["spec"]["name"] == sword.name


def test_items_are_kept_and_passed_by_their_ids(table):
    giver, receiver = (
        table.twin(table.hero, "A", table.player, money=5),
        table.twin(table.hero, "B", table.second),
    )
    player = table.api(table.player)
    rope = ok(player.post(of_character(giver, "items/"), {"name": "Rope", "weight_kg": 0.5}), 201)
    at = of_character(giver, f"items/{rope['id']}/")
    assert ok(edit(player, at, {"quantity": 3})) == {**rope, "quantity": 3, "version": 2}

    def give(*things, **more):
        return player.post(of_character(giver, "pass/"), {"receiver": receiver.pk, "things": things, **more})

    assert refused(give({"id": rope["id"]}, {"id": rope["id"]}))[::2] == (400, "things")
    assert refused(give({"id": receiver.weapons.first().pk}))[:2] == (409, "not_carried")
    left = ok(give({"id": rope["id"], "quantity": 2}, money="1.25"))
    assert (left["money"], left["items"][0]["quantity"], receiver.items.get().quantity) == ("3.75", 1, 2)
    assert player.delete(at).status_code == 204
    assert player.get(at).status_code == 404


def test_only_the_gm_retires_recalls_and_hands_over(table):
    one, gm = table.twin(table.hero, "A", table.player), table.api(table.gm)
    for route, body in [("retire/", None), ("recall/", None), ("hand-over/", {"owner": None})]:
        assert table.api(table.player).post(of_character(one, route), body).status_code == 403
    assert ok(gm.post(of_character(one, "retire/")))["retired"]
    assert names(table, table.gm, "?retired=true") == {"A"}
    assert not ok(gm.post(of_character(one, "recall/")))["retired"]
    assert ok(gm.post(of_character(one, "hand-over/"), {"owner": None}))["owner"] is None
