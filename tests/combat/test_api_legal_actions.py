"""A bot that knows no rule set plays by what the API offers."""

from random import Random

import pytest

from combat.actions.staging import station, withdraw
from rulesets.core.state import Place
from tests.support.table import Table

SYSTEMS = ["nsd20", "edad_de_piedra", "valle"]


def url(table, route=""):
    return f"/api/v1/encounters/{table.encounter.pk}/{route}"


def made_up(slots, luck):
    """Any choice in the main slot and in some of the others, with any value in each field."""

    def value(one):
        values = [option["value"] for option in one["options"]]
        if one["takes"] == "number":
            return luck.choice([None, round(luck.uniform(one["least"], one["most"]))])
        return luck.choice(values) if one["takes"] == "one" else luck.sample(values, 1)

    def action(slot):
        choice = luck.choice(slot["choices"])
        fields = {one["name"]: value(one) for one in choice["parameters"]}
        return {"do": choice["do"]} | {name: one for name, one in fields.items() if one is not None}

    filled = [(slot, action(slot)) for slot in slots if slot["main"] or luck.random() < 0.2]
    fallback = next(({"fallback": one} for slot, one in filled if slot["fallback"]), {})
    return [one | fallback if slot["main"] else one for slot, one in filled if not slot["fallback"]]


def give_order(table, client, character, luck):
    """Whether it could. Whatever it is told beforehand, it holds the API to."""
    legal = client.get(url(table, f"fighters/{character}/actions/")).json()
    body, orders = {"round": legal["round"], "character": character}, url(table, "orders/")
    if legal["obstacle"]:
        assert client.post(orders, body | {"actions": []}).json()["code"] == legal["obstacle"]["code"]
        return False
    # It leans to the likeliest, or no fight would end.
    order = luck.choice(legal["orders"][: luck.choice([1, 1, None])])
    if luck.random() < 0.25:
        own = {"actions": made_up(legal["slots"], luck)}
        told = client.post(url(table, "orders/appraise/"), body | own).json()
        if told["illegal"]:
            assert client.post(orders, body | own).json()["code"] == told["illegal"]["code"]
        else:
            order = own | told
    answer = client.post(
        orders, body | {"actions": order["actions"], "prose": "Tries" * order["needs_prose"]}
    )
    assert answer.status_code == 200, (order, answer.text)
    return True


@pytest.mark.parametrize("system", SYSTEMS)
@pytest.mark.slow
def test_a_bot_that_picks_at_random_plays_a_whole_fight_with_no_surprise(db, system):
    table, luck = Table(system), Random(system)
    for npc in (table.thug, table.lurker):  # two against one, to be over soon
        withdraw(table.gm, table.encounter, 1, npc.pk)
    gm = table.api(table.gm)
    players = {str(table.hero.pk): table.api(table.player), str(table.archer.pk): table.api(table.second)}
    table.set_tempo(reviewed=True)
    for number in range(1, 41):  # luck can stall a fight, and then the GM calls it off
        orders = gm.get(url(table, "orders/")).json()
        for npc in (one for one in orders["commandable"] if one not in players):
            assert give_order(table, gm, npc, luck)
        waiting = orders["awaited"]
        for _turn in players:
            waiting = [one for one in waiting if not give_order(table, players[one], one, luck)]
        assert not waiting
        fight = gm.post(url(table, "resolve/"), {"round": number}).json()
        if fight["decided"]:
            break
    assert len(gm.get(url(table, "rounds/")).json()["results"]) == number
    assert gm.post(url(table, "end/"), {"round": number + 1}).json()["ended"]
    assert gm.get(url(table, f"fighters/{table.hero.pk}/actions/")).json()["code"] == "fight_ended"


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_main_action_has_a_ready_order_and_none_names_the_hidden(db, system):
    table = Table(system)
    foes = table.battle().fight.place(table.foe.key).side
    station(table.gm, table.encounter, 1, Place(key=table.lurker.key, side=foes, at=5))
    station(table.gm, table.encounter, 1, Place(key=table.thug.key, side=foes, at=8))
    for who in (table.player, table.gm):
        answer = table.api(who).get(url(table, f"fighters/{table.hero.pk}/actions/"))
        legal = answer.json()
        offered = {one["do"] for slot in legal["slots"] if slot["main"] for one in slot["choices"]}
        assert {action["do"] for one in legal["orders"] for action in one["actions"]} == offered
        assert legal["orders"][-1]["actions"] == []
        assert str(table.foe.pk) in answer.text
        for secret in (str(table.lurker.pk), table.lurker.key, table.lurker.name, table.foe.key):
            assert secret not in answer.text


def test_only_whoever_gives_its_orders_may_ask(table):
    station(table.gm, table.encounter, 1, Place(key=table.lurker.key, side="Bandits"))
    for who, about, read, appraised in (
        (table.second, table.hero, 403, 403),
        (table.spectator, table.hero, 403, 403),
        (table.player, table.foe, 403, 403),
        (table.player, table.lurker, 404, 400),
        (table.player, table.patient, 404, 400),
        (table.outsider, table.hero, 404, 404),
    ):
        assert table.api(who).get(url(table, f"fighters/{about.pk}/actions/")).status_code == read
        assert table.post(who, "orders/appraise", character=about.pk, actions=[]).status_code == appraised


def test_a_closed_round_is_foreseen(table):
    table.post(table.gm, "hold")
    legal = table.api(table.player).get(url(table, f"fighters/{table.hero.pk}/actions/")).json()
    assert legal["obstacle"]["code"] == "round_closed"


def test_a_players_odds_do_not_depend_on_a_secret_number_and_the_gms_do(table):
    def odds(who):
        attack = [{"do": "attack", "target": table.foe.pk}]
        return table.post(who, "orders/appraise", character=table.hero.pk, actions=attack).json()["odds"]

    player, gm = odds(table.player), odds(table.gm)
    defense = table.fresh(table.foe).in_rules().sheet.defense
    table.set_sheet(table.foe, defense=defense + 1)
    assert odds(table.player) == player
    assert not player["measures"]
    assert player["by_defense"]["steps"]
    assert odds(table.gm)["measures"][0]["value"] == pytest.approx(gm["measures"][0]["value"] - 0.05)
    assert not table.hero.orders.exists()
