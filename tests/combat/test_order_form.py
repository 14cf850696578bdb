"""A field or an option that only some choice uses goes with that choice."""

import re

import pytest
from django.conf import settings
from django.urls import reverse

from combat.actions.staging import station
from combat.forms.orders import MOST_GATES
from rulesets.core.state import Place
from tests.support.forms import form_in, submit

pytestmark = pytest.mark.sqlite
valle = pytest.mark.parametrize("table", ["valle"], indirect=True)


def order_page(table):
    return table.browser(table.player).get(reverse("order", args=[table.encounter.pk, table.hero.pk]))


def stored(table):
    return table.battle().orders[table.hero.key].actions["actions"][0]


def controls_of(table, do):
    (main,) = (one for one in order_page(table).context["form"].sections if one.main)
    (offer,) = (one for one in main.offers if one.button.value == do)
    return {one.name.rpartition(".")[2]: one for one in offer.controls}


def opening(control, gate):
    return {one.value for one in control.buttons if gate in one.opens}


@valle
def test_each_detail_of_a_maneuver_is_shown_with_those_that_use_it(table):
    controls = controls_of(table, "attack")
    maneuver = controls["maneuver"]
    assert {name: opening(maneuver, one.gate) for name, one in controls.items() if one.gate} == {
        "points": {"outpace", "push"},
        "item": {"disarm"},
        "effect": {"outpace"},
    }
    assert opening(maneuver, controls["points"].buttons[2].gate) == {"push"}

    url = f"/api/v1/encounters/{table.encounter.pk}/fighters/{table.hero.pk}/actions/"
    attack = table.api(table.player).get(url).json()["slots"][0]["choices"][0]
    told = {one["name"]: one["only_with"] for one in attack["parameters"]}
    assert (told["weapon"], told["item"]) == (None, {"parameter": "maneuver", "values": ["disarm"]})


@valle
def test_what_was_left_in_a_field_that_is_out_of_sight_does_not_count(table):
    left = {"main.attack.item": "shield", "main.attack.effect": "lower", "main.attack.points": "1"}
    assert submit(order_page(table), "prose", left | {"main.attack.maneuver": "outpace"}).status_code == 302
    assert [stored(table).get(name) for name in ("item", "effect", "points")] == [None, "lower", 1]


def test_a_move_goes_to_a_spot_only_when_a_spot_is_picked_and_comes_back_so(table):
    station(table.gm, table.encounter, table.round, Place(key=table.foe.key, side="Bandits", at=10))
    move = {"do.main": "move", "main.move.to": "2"}
    submit(order_page(table), "prose", move | {"main.move.target": table.foe.key})
    assert (stored(table)["target"], stored(table).get("to")) == (table.foe.key, None)

    submit(order_page(table), "prose", move | {"main.move.target": ""})
    assert stored(table)["to"] == 2
    shown = form_in(order_page(table), "prose")[1]
    assert (shown["main.move.target"], float(*shown["main.move.to"])) == ([""], 2)


@pytest.mark.parametrize("table", ["edad_de_piedra"], indirect=True)
def test_a_part_to_aim_at_is_shown_with_the_foes_who_have_it(table):
    table.set_sheet(table.foe, body="beast")
    table.set_sheet(table.thug, body="human")
    controls = controls_of(table, "attack")
    gates = {one.value: one.gate for one in controls["aim"].buttons}
    assert gates[""] is None
    assert opening(controls["target"], gates["left_arm"]) == {table.thug.key}


def test_the_stylesheet_has_a_rule_for_each_gate():
    sheet = (settings.PACKAGE_DIR / "static/asalto/asalto.css").read_text()
    rules = re.findall(r'data-opens~="(\d+)"\]:checked\)\) \[data-gate="\1"\]', sheet)
    assert list(map(int, rules)) == list(range(1, MOST_GATES + 1))
