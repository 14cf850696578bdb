import pytest

from campaign.actions.campaigns import create_campaign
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


@pytest.mark.parametrize("table", SYSTEMS, indirect=True)
def test_an_entry_is_written_edited_mustered_and_removed(table):
    gm, url = table.api(table.gm), of_campaign(table, "bestiary/")
    body = {"like": table.campaign.ruleset.bestiary[0].id, "name": "Ghoul", "items": [{"name": "Bone"}]}
    entry = ok(gm.post(url, body), 201)
    at = f"{url}{entry['id']}/"
    assert ok(edit(gm, at, {"level": 4})) == {**entry, "level": 4, "version": 2}
    assert gm.patch(at, {"level": 5}, headers={"If-Match": '"1"'}).status_code == 412
    made = ok(
        gm.post(f"{url}muster/", {"creatures": [{"ref": entry["ref"], "count": 2}], "hidden": True}), 201
    )
    assert [(one["name"], one["level"], one["exposure"]) for one in made] == [
        ("Ghoul 1", 4, "hidden"),
        ("Ghoul 2", 4, "hidden"),
    ]
    assert [gm.delete(at).status_code for _ in range(2)] == [204, 404]
    saved = ok(gm.post(of_character(made[0], "bestiary/")), 201)
    assert (saved["name"], saved["sheet"], saved["items"]) == ("Ghoul", entry["sheet"], entry["items"])


def test_the_weapon_of_choice_follows_its_name_when_the_list_changes(table):
    gm, url = table.api(table.gm), of_campaign(table, "bestiary/")
    ref = next(iter(catalog(table.campaign.ruleset, Weapon)))
    claw, fang = ({"ref": ref, "spec": {"name": name}} for name in ("Claw", "Fang"))
    body = {"name": "Ghoul", "sheet": {"max_res": 9}, "weapons": [claw, fang]}
    assert refused(gm.post(url, {**body, "standing": {"weapon": "Tail"}}))[::2] == (400, "standing.weapon")
    assert refused(gm.post(url, {"like": "nobody"})) == (400, "unknown_entry", "like")
    assert refused(gm.post(url, {}))[::2] == (400, "name")
    entry = ok(gm.post(url, {**body, "standing": {"weapon": "fang"}}), 201)
    at = f"{url}{entry['id']}/"
    assert entry["standing"]["weapon"] == "1"
    assert ok(edit(gm, at, {"weapons": [fang, claw]}))["standing"]["weapon"] == "0"
    assert ok(edit(gm, at, {"weapons": [claw]}))["standing"]["weapon"] is None


def test_the_bestiary_is_the_gms_alone(table):
    url = of_campaign(table, "bestiary/")
    entry = ok(table.api(table.gm).post(of_character(table.foe, "bestiary/")), 201)
    at = f"{url}{entry['id']}/"
    for who, status in [(table.player, 403), (table.spectator, 403), (table.outsider, 404)]:
        api = table.api(who)
        answers = [api.get(url), api.post(url, {}), api.get(at), api.patch(at, {}), api.delete(at)]
        answers += [api.post(f"{url}muster/", {}), api.post(of_character(table.hero, "bestiary/"))]
        assert {one.status_code for one in answers} == {status}


@pytest.mark.parametrize("model", [Weapon, ArmorPiece])
def test_players_know_only_of_what_the_armory_shares(table, model):
    gm, player, url = (
        table.api(table.gm),
        table.api(table.player),
        of_campaign(table, f"armory/{model.KIND}/"),
    )
    ref = next(iter(catalog(table.campaign.ruleset, model)))
    piece = ok(gm.post(url, {"ref": ref, "spec": {"name": "Relic"}}), 201)
    at = f"{url}{piece['id']}/"
    assert (ok(player.get(url))["results"], player.get(at).status_code) == ([], 404)
    assert ok(edit(gm, at, {"shared": True}))["spec"] == piece["spec"]
    assert [set(one) for one in ok(player.get(url))["results"]] == [{"id", "ref", "shared", "spec"}]
    assert {one.status_code for one in (player.post(url, {}), edit(player, at, {}), player.delete(at))} == {
        403
    }
    assert ok(edit(gm, at, {"spec": {"name": "Dust"}}))["shared"]
    assert [gm.delete(at).status_code for _ in range(2)] == [204, 404]


def test_the_shelves_ask_no_more_as_they_grow_and_are_copied_once(table):
    gm, ruleset = table.api(table.gm), table.campaign.ruleset
    for route, body in {
        "bestiary/": lambda n: {"name": f"N{n}", "like": ruleset.bestiary[0].id},
        "armory/weapons/": lambda n: {"ref": ruleset.weapons[0].id, "spec": {"name": f"N{n}"}},
        "armory/armor/": lambda n: {"ref": ruleset.armor[0].id, "spec": {"name": f"N{n}"}},
    }.items():
        url = of_campaign(table, route)
        assert_queries_do_not_grow(gm, url, lambda n, url=url, body=body: ok(gm.post(url, body(n)), 201))
    mine, theirs = (create_campaign(one.user, name="B", system="nsd20") for one in (table.gm, table.player))
    source = {"campaign": table.campaign.pk}
    for shelf, count in [("bestiary", 4), ("armory", 8)]:
        url = f"/api/v1/campaigns/{mine.campaign_id}/{shelf}/copy/"
        assert [ok(gm.post(url, source))["copied"] for _ in range(2)] == [count, 0]
        stolen = table.api(table.player).post(f"/api/v1/campaigns/{theirs.campaign_id}/{shelf}/copy/", source)
        assert refused(stolen) == (400, "unknown_campaign", "campaign")
