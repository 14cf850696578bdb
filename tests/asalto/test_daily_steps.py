"""What a player does each day, and a GM after a fight, leads on to the next thing."""

import re
from html import unescape

import pytest
from django.test import Client
from django.urls import reverse

from campaign.actions.invitations import invite
from campaign.models import Role

pytestmark = pytest.mark.sqlite


def orders_of(table, who):
    page = table.browser(who).get(table.encounter.get_absolute_url()).text
    return page.partition('<section id="orders"')[2].partition("</section>")[0]


def end_fight(table):
    table.browser(table.gm).post(reverse("end_fight", args=[table.encounter.pk]), {"round": 1})
    table.encounter.refresh_from_db()
    assert table.encounter.ended


def test_the_liveliest_scene_stays_on_the_home_page_once_it_is_read(table):
    end_fight(table)
    old, lively = table.scene(table.hero, title="The inn"), table.scene(table.hero)
    browser = table.browser(table.player)
    for scene in (old, lively):
        table.write(table.gm, scene, "Rain.")
        browser.get(scene.get_absolute_url())

    home = browser.get(reverse("home")).text

    assert f'href="{lively.get_absolute_url()}#foot"' in home
    assert old.get_absolute_url() not in home


def test_whoever_has_declared_is_told_what_the_round_waits_for_and_led_on(table):
    assert "Back to the story" not in orders_of(table, table.player)

    table.attack(table.player, table.hero, table.foe)

    orders = orders_of(table, table.player)
    assert f"Still to declare: {table.archer.name}." in orders
    assert f'datetime="{table.battle().round.deadline.isoformat()}"' in orders
    assert f'href="{table.encounter.scene.get_absolute_url()}#foot"' in orders


def test_a_scene_and_its_fight_are_under_the_story_tab(table):
    tab = f'href="{reverse("story", args=[table.campaign.pk])}" aria-current="true"'
    for place in (table.encounter, table.encounter.scene):
        assert tab in table.browser(table.player).get(place.get_absolute_url()).text


def test_an_invitation_names_the_game_and_its_gm(table):
    page = Client().get(invite(table.gm, role=Role.PLAYER).get_absolute_url()).text

    assert "<b>NSd20</b>" in page
    assert f"<b>{table.gm.name}</b>" in page


def test_an_ended_fight_leads_the_gm_back_to_the_story(table):
    end_fight(table)

    page = table.browser(table.gm).get(table.encounter.get_absolute_url()).text

    assert f'href="{table.encounter.scene.get_absolute_url()}#foot"' in page


def test_the_infirmary_puts_the_hurt_first_and_offers_the_wait_that_heals_them(table):
    end_fight(table)
    gm, infirmary = table.browser(table.gm), reverse("infirmary", args=[table.campaign.pk])
    page = gm.get(infirmary).text
    assert page.index(f"bed-{table.patient.pk}") < page.index(f"bed-{table.hero.pk}")
    url, days, hours = re.search(
        r'href="([^"]+)\?days=(\d+)&hours=(\d+)">Wait until they are fit', unescape(page)
    ).groups()
    table.campaign.refresh_from_db()

    gm.post(url, {"days": days, "hours": hours, "start": table.campaign.game_time})

    assert (days, hours) == ("6", "0")  # 18 RES to regain, at 3 each dawn
    assert "Wait until" not in gm.get(infirmary).text
    assert "Fit, with" not in gm.get(infirmary).text


def test_a_weapons_flag_is_told_by_its_title_alone(table):
    page = table.browser(table.player, "es").get(reverse("new_character", args=[table.campaign.pk])).text

    assert "· Hay que recargarla ·" in page
