import pytest

from tests.support.rest import SYSTEMS, of_campaign, ok, refused

DEEDS = ["harm", "heal", "state", "reward", "give-gear", "give-item", "take"]


def deal(table, deed, *characters, **body):
    body = {"characters": [one.pk for one in characters], "reason": "A rockfall", **body}
    return table.api(table.gm).post(of_campaign(table, f"panel/{deed}/"), body)


@pytest.mark.parametrize("table", SYSTEMS, indirect=True)
def test_the_gm_harms_and_heals_in_every_way_that_the_rule_set_lists(table):
    rules = next(
        x for x in ok(table.api(table.gm).get("/api/v1/rulesets/")) if x["id"] == table.campaign.system
    )
    before = table.fresh(table.hero).condition
    for harm in rules["harms"]:
        (hurt,) = ok(deal(table, "harm", table.hero, amount="1", how=harm["key"]))
    assert table.fresh(table.hero).condition != before
    for cure in rules["cures"]:
        (healed,) = ok(deal(table, "heal", table.hero, amount="1d2", how=cure["key"]))
    assert healed["condition"] != hurt["condition"]
    for state in (one["key"] for one in rules["states"][:1]):
        assert state in ok(deal(table, "state", table.hero, state=state))[0]["states"]
        assert state not in ok(deal(table, "state", table.hero, state=state, lifted=True))[0]["states"]


def test_rewards_and_things_are_given_split_and_taken(table):
    party = {one.name: one.experience + 10 for one in table.campaign.characters.filter(npc=False)}
    assert {
        one["name"]: one["experience"] for one in ok(deal(table, "reward", party=True, experience=10))
    } == party
    both = ok(deal(table, "give-item", table.hero, table.archer, name="Gem", quantity=5, shared=True))
    assert [one["items"][-1]["quantity"] for one in both] == [3, 2]
    pick = {"ref": table.campaign.ruleset.weapons[0].id, "spec": {"name": "Relic"}}
    assert ok(deal(table, "give-gear", table.hero, weapon=pick))[0]["weapons"][-1]["name"] == "Relic"
    assert refused(deal(table, "take", table.hero, table.archer, name="Relic"))[:2] == (400, "not_carried")
    assert "Relic" not in str(ok(deal(table, "take", table.hero, name="Relic")))


def test_a_bad_deed_names_its_fault_and_does_nothing(table):
    before = table.conditions()
    for field, answer in [
        ("amount", deal(table, "harm", table.hero, amount="2d")),
        ("amount", deal(table, "harm", table.hero, amount="0")),
        ("amount", deal(table, "harm", table.hero, amount="1/0")),
        ("how", deal(table, "heal", table.hero, amount="1", how="prayer")),
        ("state", deal(table, "state", table.hero, state="smug")),
        ("characters", deal(table, "harm", amount="1")),
        ("armor.ref", deal(table, "give-gear", table.hero, armor={"ref": "force field"})),
        (None, deal(table, "give-gear", table.hero)),
        (None, deal(table, "reward", table.hero)),
    ]:
        assert refused(answer)[::2] == (400, field)
    assert table.conditions() == before


def test_loot_is_listed_and_shared_out_once(table):
    gm, url, fallen = (
        table.api(table.gm),
        of_campaign(table, "loot/"),
        table.twin(table.foe, "Thief", money=5),
    )
    ok(deal(table, "harm", fallen, amount="500"))
    assert ok(gm.get(f"{url}?encounter={table.encounter.pk}"))["fallen"] == []
    (body,) = ok(gm.get(url))["fallen"]
    thing, purses = body["things"][0], table.hero.money + table.archer.money
    assert refused(gm.post(url, {"things": [{"id": thing["id"], "to": fallen.pk}]}))[::2] == (
        400,
        "things.0.to",
    )
    shares = {
        "things": [{"id": thing["id"], "to": table.hero.pk}],
        "money": [{"id": body["id"], "to": [table.hero.pk, table.archer.pk, table.hero.pk]}],
    }
    hero, archer = ok(gm.post(url, shares))
    assert thing["id"] in [one["id"] for one in hero["gear"]]
    assert float(hero["money"]) + float(archer["money"]) == purses + 5
    assert refused(gm.post(url, shares))[:2] == (409, "loot_gone")


def test_the_agenda_gives_the_ids_of_what_waits(table):
    scene = table.scene(table.hero)
    table.write(table.player, scene, "Who goes there?", table.hero, awaits=[None])
    agenda = ok(table.api(table.gm).get(of_campaign(table, "panel/")))
    assert str(scene.pk) in [one["scene"] for one in agenda["rulings"]]
    assert set(agenda["fights"][0]["awaited"]) == {str(table.hero.pk), str(table.archer.pk)}


def test_the_panel_is_the_gms_alone(table):
    for who, status in [(table.player, 403), (table.spectator, 403), (table.outsider, 404)]:
        api = table.api(who)
        answers = [api.get(of_campaign(table, route)) for route in ("panel/", "loot/")]
        answers += [
            api.post(of_campaign(table, one), {}) for one in ("loot/", *(f"panel/{x}/" for x in DEEDS))
        ]
        assert {one.status_code for one in answers} == {status}
