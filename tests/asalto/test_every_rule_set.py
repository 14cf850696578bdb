"""The same pages, API and admin, in each installed rule set."""

import pytest
from django.contrib import admin
from django.urls import reverse

from accounts.models import User
from campaign.models import ArmorPiece, Weapon
from combat.actions.fights import end_fight
from combat.actions.undoing import undo_round
from healing.actions.clock import advance_clock
from rulesets.registry import installed
from tests.support.crawling import everything, one_of_each
from tests.support.forms import form_in, submit

pytestmark = pytest.mark.parametrize("table", installed(), indirect=True)


def page(table, who, name, *args, language="es"):
    return table.browser(who, language).get(reverse(name, args=args))


def gauge(table, character):
    return table.campaign.ruleset.summary(table.fresh(character).in_rules()).gauges[0]


@pytest.mark.slow
def test_a_character_is_made_from_the_form_with_the_whole_catalog_and_saved_again_untouched(table):
    ruleset = table.campaign.ruleset
    picked = {
        f"{model.KIND}-picked": [one.id for one in model.catalog(ruleset)] for model in (Weapon, ArmorPiece)
    }
    made = submit(
        page(table, table.player, "new_character", table.campaign.pk), "name", {"name": "Nueva", **picked}
    )
    character = table.campaign.characters.get(name="Nueva")
    assert made.url == character.get_absolute_url()
    before, entries = character.in_rules(), table.campaign.entries.count()
    forms = [("edit_sheet",), ("edit_condition",)]
    forms += [("edit_weapon", row.pk) for row in character.weapons.all()]
    forms += [("edit_armor", row.pk) for row in character.armor.all()]
    for name, *row in forms:
        assert submit(page(table, table.player, name, character.pk, *row), "version").status_code == 302
    assert (table.fresh(character).in_rules(), table.campaign.entries.count()) == (before, entries)
    assert all(gear.name in table.read(table.player, character) for gear in before.weapons)


def test_a_round_is_played_from_the_form_as_it_comes_and_undone(table):
    before = table.conditions()
    for who in (table.player, table.second):
        assert submit(page(table, who, "fight", table.encounter.pk), "prose").status_code == 302
    after = table.conditions()
    assert table.round == 2
    undo_round(table.gm, table.encounter, 1)
    assert table.conditions() == before
    table.resolve()
    assert table.conditions() == after


@pytest.mark.slow
def test_every_offered_action_can_be_sent_as_the_form_has_it(table):
    def order_page():
        return page(table, table.player, "order", table.encounter.pk, table.hero.pk)

    (main,) = (slot for slot in order_page().context["form"].slots if slot.main)
    for choice in main.choices:
        table.hero.orders.all().delete()
        picks = {f"do.{main.name}": choice.do, "prose": "Lo intenta"}
        picks |= {f"{main.name}.{choice.do}.to": "1"} if choice.do == "move" else {}
        response = submit(order_page(), "prose", picks)
        assert response.status_code == 302, (choice.do, response.context["form"].errors)
        assert form_in(order_page(), "prose")[1][f"do.{main.name}"] == [choice.do]


def test_the_api_takes_a_plain_attack_and_gives_the_gauges(table):
    api = table.api(table.player)
    body = {
        "round": 1,
        "character": str(table.hero.pk),
        "actions": [{"do": "attack", "target": str(table.foe.pk)}],
    }
    assert api.post(f"/api/v1/encounters/{table.encounter.pk}/orders/", body).status_code == 200
    first, seen = gauge(table, table.hero), api.get(f"/api/v1/characters/{table.hero.pk}/").json()
    assert (seen[first.key], seen[f"max_{first.key}"]) == (first.value, first.maximum)
    assert first.key not in api.get(f"/api/v1/characters/{table.foe.pk}/").json()


def test_the_house_rules_are_saved_and_the_clock_heals(table):
    assert submit(page(table, table.gm, "house_rules", table.campaign.pk), "version").status_code == 302
    hurt = gauge(table, table.patient)
    assert hurt.value < hurt.maximum
    advance_clock(table.gm, days=1)
    assert gauge(table, table.patient).value > hurt.value


def test_a_patient_is_offered_the_games_doctors_and_the_party_takes_the_road(table):
    end_fight(table.gm, table.encounter, 1, {})
    beds = page(table, table.second, "infirmary", table.campaign.pk).context["beds"]
    bed = next(one for one in beds if one.glance.character == table.patient)
    assert bed.outlooks[-1].fit_by(1)
    for doctor in bed.volunteers:
        for step in ("take_on", "treat"):
            table.browser(table.second).post(reverse(step, args=[table.patient.pk]), {"doctor": doctor.pk})
    assert table.patient.entries.filter(kind="care.treated").count() == len(bed.volunteers)
    assert bool(bed.volunteers) == (table.campaign.system != "valle")

    road = submit(
        page(table, table.gm, "routine", table.campaign.pk), "activity", {"activity": "daily routine"}
    )
    assert road.status_code == 302
    advance_clock(table.gm, days=30)
    assert gauge(table, table.patient).value == gauge(table, table.patient).maximum


@pytest.mark.slow
def test_every_route_answers_and_keeps_the_hidden_npc_hidden(table):
    for _ in range(3):
        table.resolve()
    if table.campaign.system != "nsd20":  # whose routes test_secrets.py reads as the GM
        assert table.lurker.name in str(everything(table, table.gm, values=one_of_each(table)))
    end_fight(table.gm, table.encounter, 4, {})
    advance_clock(table.gm, hours=30)
    values = one_of_each(table) | {"character_id": [table.hero.pk, table.lurker.pk]}
    naming = [
        url
        for url, text in everything(table, table.player, values=values).items()
        if table.lurker.name in text
    ]
    assert set(naming) <= {"/api/v1/rulesets/"}  # a stock creature may have the same name


@pytest.mark.slow
def test_the_admin_lists_and_shows_it_without_its_dice_secrets(table):
    browser = table.browser(User.objects.create_superuser("keeper"))
    models = [one for one in admin.site._registry if one._meta.app_label in ("campaign", "combat")]
    for model in models:
        listing = f"/admin/{model._meta.app_label}/{model._meta.model_name}/"
        assert browser.get(listing, {"q": "a"}).status_code == 200
        for row in model.objects.all()[:1]:
            shown = browser.get(f"{listing}{row.pk}/change/")
            assert shown.status_code == 200
            assert table.campaign.secret not in shown.text
            assert table.encounter.secret not in shown.text
    assert models
