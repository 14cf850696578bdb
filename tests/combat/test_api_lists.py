from campaign.models import Scene
from combat.actions.fights import start_fight
from combat.actions.staging import station
from rulesets.core.state import Place
from tests.support.listing import queries


def duel(table, name, scene=None):
    places = [Place(key=table.create(table.gm, f"{name} {side}").key, side=side) for side in "AB"]
    return start_fight(table.gm, name=name, places=places, scene=scene)


def test_fights_are_filtered_and_a_private_one_leaves_no_trace(table):
    url = f"/api/v1/campaigns/{table.campaign.pk}/encounters/"
    player, gm = table.api(table.player), table.api(table.gm)
    before, few = player.get(url + "?limit=1").json(), queries(gm, url)
    private = duel(table, "Aside", table.scene(table.archer))
    assert player.get(url + "?limit=1").json() == before
    assert not player.get(f"{url}?scene={private.scene_id}").json()["results"]
    table.resolve()
    table.post(table.gm, "end")

    def listed(query):
        return [
            (one["name"], one["round"], bool(one["deadline"]))
            for one in gm.get(url + query).json()["results"]
        ]

    assert listed("?status=running") == listed(f"?scene={private.scene_id}") == [("Aside", 1, True)]
    assert listed("?status=ended") == [(table.encounter.name, 2, False)]
    assert queries(gm, url) == few
    assert table.api(table.spectator).get(url).status_code == 200
    assert table.api(table.outsider).get(url).status_code == 404


def test_rounds_come_in_pages_with_what_each_reader_may_see(table):
    table.rig()
    station(table.gm, table.encounter, 1, Place(key=table.lurker.key, side="Bandits"))
    url, player = f"/api/v1/encounters/{table.encounter.pk}/rounds/", table.api(table.player)
    table.resolve()
    few = queries(player, url)
    table.resolve()
    table.resolve()
    assert queries(player, url) == few
    table.post(table.gm, "undo", round=3)

    first = player.get(url + "?limit=1").json()
    second = player.get(first["next"]).json()
    assert ([one["round"] for one in first["results"] + second["results"]], second["next"]) == ([1, 2], None)
    every = player.get(url + "?undone=true&newest_first=true")
    assert [one["stands"] for one in every.json()["results"]] == [False, True, True]
    assert table.lurker.name not in every.text
    assert table.lurker.name in table.api(table.gm).get(url).text
    lines = [line for turn in first["results"][0]["turns"] for line in turn["lines"]]
    assert any(line["arithmetic"] for line in lines)
    assert {line["event"] for line in lines} == {None}

    table.resolve()
    assert [one["round"] for one in player.get(f"{url}?cursor={second['cursor']}").json()["results"]] == [3]
    Scene.objects.update(public=False)
    assert table.api(table.spectator).get(url).status_code == 404


def test_the_open_orders_are_those_that_each_reader_may_see(table):
    url = f"/api/v1/encounters/{table.encounter.pk}/orders/"
    table.attack(table.player, table.hero, table.foe, "Now!")
    hero, archer, foe, thug = (str(one.pk) for one in (table.hero, table.archer, table.foe, table.thug))
    for who, seen, commandable in (
        (table.gm, {hero, foe, thug}, {hero, archer, foe, thug, str(table.lurker.pk)}),
        (table.second, {hero}, {archer}),
        (table.spectator, set(), set()),
    ):
        told = table.api(who).get(url).json()
        assert ({one["character"] for one in told["orders"]}, set(told["commandable"])) == (seen, commandable)
        assert (told["declared"], told["awaited"]) == ([hero], [archer])
    assert table.api(table.outsider).get(url).status_code == 404
    few = queries(table.api(table.gm), url)
    station(table.gm, table.encounter, 1, Place(key=table.twin(table.foe, "Twin").key, side="Bandits"))
    assert queries(table.api(table.gm), url) == few
