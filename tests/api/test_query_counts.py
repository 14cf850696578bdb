"""No GET makes more queries as a campaign grows. The routes come from the schema, so none is left out."""

import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.actions.armory import stock
from campaign.actions.bestiary import save_npc
from campaign.actions.campaigns import create_campaign
from campaign.actions.deleting import delete_campaign, delete_character, delete_scene
from campaign.actions.gear import add_item
from campaign.actions.invitations import invite
from campaign.catalog import catalog
from campaign.models import ArmorPiece, Role, Weapon
from combat.actions.declaring import declare
from combat.actions.fights import start_fight
from combat.actions.narrating import narrate
from combat.actions.rounds import resolve_round
from rulesets.core.state import Place
from simulator.actions import cancel_simulation, request_simulation
from story.actions.challenges import call_for_check
from story.actions.pages import pin_page
from tests.support.conformance import schema
from tests.support.plans import prepare
from webhooks.actions.keeping import add_webhook, send_test

WORD = "ford"
NOT_OF_A_CAMPAIGN = {"/api/v1/rulesets/"}


def grow(table, n):
    """One more of everything that a list can hold."""
    gm, name, scene, ruleset = table.gm, f"{WORD} {n}", table.encounter.scene, table.campaign.ruleset
    create_campaign(gm.user, name=name, system="nsd20")
    delete_campaign(create_campaign(gm.user, name=name, system="nsd20"))
    invite(gm, role=Role.PLAYER, name=name)
    for model in (Weapon, ArmorPiece):
        stock(gm, model, list(catalog(ruleset, model).values())[n], shared=True)
    hero, foe, idle = (
        table.create(by, f"{name} {i}") for i, by in enumerate((table.player, gm, table.player))
    )
    add_item(gm, foe, {"name": name})
    table.set_condition(idle, res=400)
    delete_character(gm, table.create(gm, f"{name} gone"))
    delete_scene(gm, table.scene(title=name))
    plan = prepare(table, name, {save_npc(gm, foe).key: 1})
    cancel_simulation(gm, request_simulation(gm, plan))
    pin_page(gm, title=name, text=name, gm_only=False)
    table.write(table.player, scene, f"{name} [[1d6: {WORD}]]", table.hero, awaits=[table.archer, None])
    table.write(gm, scene, name, whisper_to=[table.hero])
    call_for_check(gm, scene, characters=[table.hero.pk], check=table.check, text=name)
    fight = start_fight(gm, name=name, places=[Place(key=one.key, side=one.name) for one in (hero, foe)])
    resolve_round(gm, fight, 1)
    declare(gm, fight, 2, foe.pk, [], name)
    narrate(gm, table.encounter, number := table.round, name)
    # All hold back, since a critical hit in the last round would cost a query for its appeal.
    for one in sorted(table.battle().fighters.values(), key=lambda one: not one.npc):
        table.declare(gm, one, prose=name)
    if table.round == number:
        table.resolve()
    add_webhook(gm, url=f"http://127.0.0.1/{n}", language="en")
    first = table.campaign.webhooks.earliest("created")
    send_test(gm, first.pk)
    first.deliveries.update(progress="delivered")
    return first


def length_of(body):
    """None for what is no list."""
    items = body.get("results", body.get("notices")) if isinstance(body, dict) else body
    return None if items is None else len(items)


def lists_in_the_schema():
    for path, methods in schema()["paths"].items():
        content = methods.get("get", {"responses": {"200": {}}})["responses"]["200"].get("content", {})
        shape = content.get("application/json", {}).get("schema", {})
        shape = schema()["components"]["schemas"].get(shape.get("$ref", "").split("/")[-1], shape)
        if shape.get("type") == "array" or "next" in shape.get("properties", ()):
            yield path


def measure(api, blanks):
    found = {}
    for path, methods in schema()["paths"].items():
        if "get" in methods and set(re.findall(r"\{(\w+)\}", path)) <= set(blanks):
            names = {one["name"] for one in methods["get"]["parameters"]}
            query = {
                name: value for name, value in (("q", WORD), ("limit", 200), ("days", 1)) if name in names
            }
            with CaptureQueriesContext(connection) as made:
                answer = api.get(path.format(**blanks), query)
            if answer.status_code == 200:
                is_json = answer["Content-Type"] == "application/json"
                found[path] = len(made), length_of(answer.json()) if is_json else None
    return found


@pytest.mark.slow
@pytest.mark.sqlite
def test_no_route_makes_more_queries_for_a_longer_list(table):
    table.rig()
    table.resolve()
    blanks = {
        "webhook_id": grow(table, 0).pk,
        "campaign_id": table.campaign.pk,
        "encounter_id": table.encounter.pk,
        "scene_id": table.encounter.scene_id,
        "character_id": table.hero.pk,
    }
    readers = table.gm, table.player
    before = [measure(table.api(one), blanks) for one in readers]
    for n in (1, 2):
        grow(table, n)
    after = [measure(table.api(one), blanks) for one in readers]

    for short, long in zip(before, after, strict=True):
        assert {path: (few, long[path][0]) for path, (few, _) in short.items() if long[path][0] > few} == {}
    longer = {
        path for path, (_, length) in before[0].items() if length is not None and after[0][path][1] > length
    }
    assert longer == set(lists_in_the_schema()) - NOT_OF_A_CAMPAIGN
