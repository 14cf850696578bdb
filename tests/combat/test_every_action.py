"""Whatever the rules have can be ordered from the form as it is served, and through the API."""

from html import unescape

import pytest
from django.urls import reverse

from campaign.actions.gear import add_gear, add_item
from campaign.models import Weapon
from combat.actions.staging import station
from combat.orders import rename_targets
from rulesets.core.state import Place
from tests.support.forms import form_in, submit

PARTY = "The caravan"


def place(table, character, side=PARTY, **spot):
    station(table.gm, table.encounter, table.round, Place(key=character.key, side=side, **spot))


def on_foot(table):
    """Prone and half armed, beside a dying friend and one who is out cold."""
    hero, ruleset = table.hero, table.campaign.ruleset
    feat = {"name": "Fury", "value": 2, "on": "on_damage"}
    table.set_sheet(hero, skills={"medicine": 3}, action_points=1, feats=[feat])
    add_gear(
        table.gm,
        hero,
        Weapon,
        ruleset.weapon_type(name="Crossbow", damage="1d8", kind="missile", reload=True),
    )
    _, knife, crossbow = hero.weapons.all()
    mail = hero.armor.first()
    table.set_condition(
        hero, states=["prone"], stowed=[knife.key], unloaded=[crossbow.key], unworn=[mail.key]
    )
    table.set_condition(table.archer, unworn=[table.archer.armor.get().key])
    for name, health in (("Dying", "dying"), ("Out cold", "unconscious")):
        friend = table.create(table.gm, name)
        place(table, friend)
        table.set_condition(friend, health=health)


def beside_a_horse(table):
    place(table, table.create(table.gm, "Horse", rideable=True))


def laden(table):
    add_item(table.gm, table.hero, {"name": "Salt", "weight_kg": 40})


def far_off(table):
    for foe in (table.foe, table.thug):
        place(table, foe, "Bandits", at=10)


def riding(table):
    horse = table.create(table.gm, "Horse")
    place(table, horse)
    place(table, table.hero, mount=horse.key)
    table.set_condition(horse, states=["shaken"])


def grabbing(table, holder, held, by):
    table.set_sheet(holder, attack=100)
    table.set_sheet(held, attack=-50)
    for one in {table.foe, table.thug, table.archer} - {holder}:
        table.declare(table.gm, one)
    table.declare(by, holder, {"do": "grab", "target": held.key})
    if table.round == 1:
        table.resolve()


def holding(table):
    grabbing(table, table.hero, table.foe, table.player)


def held(table):
    grabbing(table, table.foe, table.hero, table.gm)


def order_page(table):
    return table.browser(table.player).get(reverse("order", args=[table.encounter.pk, table.hero.pk]))


def offered(table):
    """For each action, the last slot that has it, unless the main one does."""
    slots = sorted(order_page(table).context["form"].slots, key=lambda slot: slot.main)
    return {choice.do: (slot, choice) for slot in slots if not slot.fallback for choice in slot.choices}


SITUATIONS = {
    on_foot: "attack total_defense aid disarm trip grab block first_aid medicine action_point stand "
    "draw reload don_armor help_don feats free_form wait",
    laden: "drop_load",
    far_off: "charge move",
    beside_a_horse: "mount",
    riding: "dismount calm",
    holding: "let_go",
    held: "break_free",
}


def test_these_situations_cover_every_action(table):
    every = {action.model_fields["do"].default for action in table.campaign.ruleset.action_types}
    assert set(" ".join(SITUATIONS.values()).split()) == every


@pytest.mark.slow
@pytest.mark.parametrize("situation", SITUATIONS)
def test_each_is_ordered_from_the_form_comes_back_in_it_and_is_taken_by_the_api(table, situation):
    table.rig()
    situation(table)
    ids = {one.key: str(one.pk) for one in table.campaign.characters.all()}
    for do in SITUATIONS[situation].split():
        table.hero.orders.filter(round__status="open").delete()
        slot, _ = offered(table)[do]
        picks = {"feats.feats.feats": "Fury"} if do == "feats" else {f"do.{slot.name}": do}
        response = submit(order_page(table), "prose", {**picks, "prose": "Tries it"})
        assert response.status_code == 302, (do, unescape(str(response.context["form"].errors)))
        stored = table.battle().orders[table.hero.key].actions["actions"]
        assert do in [action["do"] for action in stored]
        shown = form_in(order_page(table), "prose")[1]
        assert all(shown[name] == [value] for name, value in picks.items()), do

        actions = [rename_targets(action, ids.get) for action in stored]
        body = {
            "round": table.round,
            "character": ids[table.hero.key],
            "actions": actions,
            "prose": "Tries it",
        }
        answer = table.api(table.player).post(f"/api/v1/encounters/{table.encounter.pk}/orders/", body)
        assert answer.status_code == 200, answer.text
        assert table.battle().orders[table.hero.key].actions["actions"] == stored


def test_a_fallback_goes_with_the_main_action_and_comes_back_in_its_slot(table):
    picks = {
        "main.attack.target": table.foe.key,
        "do.fallback": "attack",
        "fallback.attack.target": table.thug.key,
    }
    submit(order_page(table), "prose", picks)
    (action,) = table.battle().orders[table.hero.key].actions["actions"]
    assert (action["target"], action["fallback"]["target"]) == (table.foe.key, table.thug.key)
    shown = form_in(order_page(table), "prose")[1]
    assert {name: shown[name][0] for name in picks} == picks
    seen = table.api(table.second).get(f"/api/v1/encounters/{table.encounter.pk}/").json()
    assert seen["fighters"][0]["order"]["actions"][0]["fallback"]["target"] == str(table.thug.pk)
