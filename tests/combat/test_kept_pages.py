"""The fight's page is kept between requests, and is always what making it afresh would give."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.test import Client
from django.utils import timezone

from accounts.models import User
from campaign.actions.campaigns import set_house_rules
from campaign.models import Campaign, Character, Member, Role, Scene, Weapon
from combat.models import Correction, Encounter, Order, Round
from combat.views import reading
from combat.views.shelf import CSRF_BLANK, PAGES
from tests.support.table import Table

TOKEN = r'name="csrfmiddlewaretoken" value="(\w+)"'


def read(browser, table):
    response = browser.get(table.encounter.get_absolute_url())
    assert response.status_code == 200
    return response


def text(browser, table):
    return re.sub(TOKEN, "", read(browser, table).text)


def was_kept(browser, table):
    return "combat/field.html" not in [one.name for one in read(browser, table).templates]


@pytest.mark.slow
@pytest.mark.both_databases
def test_a_write_that_records_nothing_shows_at_once(table):
    """As those of a restored backup do, whose revision may be the very same."""
    table.rig()
    table.resolve()
    table.attack(table.player, table.hero, table.foe)
    latest, weapon = table.encounter.last_resolved(), table.hero.weapons.first()
    writes = {
        Character.objects.filter(pk=table.foe.pk): {"name": "Renamed"},
        Character.objects.filter(pk=table.lurker.pk): {"exposure": "veiled"},
        Weapon.objects.filter(pk=weapon.pk): {"spec": {**weapon.spec, "name": "Needle"}},
        Member.objects.filter(pk=table.second.pk): {"name": "Someone else"},
        Scene.objects.filter(pk=table.encounter.scene_id): {"title": "Retitled"},
        Encounter.objects.filter(pk=table.encounter.pk): {"secret_replaced": True},
        Round.objects.filter(pk=latest.pk): {"narration": "It rained."},
        Round.objects.filter(status="open"): {"sealed": False},
        Order.objects.filter(character=table.hero, round=latest): {"prose": "She had lunged."},
        Order.objects.filter(character=table.hero, default=False): {"prose": "She lunges."},
        Campaign.objects.all(): {"time_zone": "Asia/Tokyo"},
        User.objects.filter(pk=table.player.user_id): {"time_zone": "America/Lima"},
        Member.objects.filter(pk=table.player.pk): {"role": Role.GM},
    }
    browser = table.browser(table.player)
    before = text(browser, table)
    for rows, values in writes.items():
        assert was_kept(browser, table)
        rows.update(**values)
        after = text(browser, table)
        assert after.split("<main")[1] != before.split("<main")[1], values
        before = after

    Correction.objects.create(round=latest, event=0, note="My mistake")
    assert "My mistake" in text(browser, table)


def test_each_reader_and_language_has_its_own_page(table):
    assert table.lurker.name in table.read(table.gm, table.encounter)
    assert "Give your order" in table.read(table.player, table.encounter)

    watched = table.read(table.spectator, table.encounter)
    assert table.lurker.name not in watched
    assert "Give your order" not in watched
    assert "Give your order" not in text(table.browser(table.player, "es"), table)
    Member.objects.filter(pk=table.player.pk).update(removed=timezone.now())
    assert table.browser(table.player).get(table.encounter.get_absolute_url()).status_code == 404


def test_a_kept_page_has_this_browsers_token_and_this_requests_messages(table):
    table.read(table.gm, table.encounter)
    browser, url = Client(enforce_csrf_checks=True), table.encounter.get_absolute_url()
    browser.defaults["HTTP_ACCEPT_LANGUAGE"] = "en"
    browser.force_login(table.gm.user)
    assert was_kept(browser, table)
    page = read(browser, table).text
    assert CSRF_BLANK not in page

    token = re.search(rf'action="{url}resolve/">\s*<input type="hidden" {TOKEN}', page)[1]
    refused = browser.post(f"{url}resolve/", {"round": 7, "csrfmiddlewaretoken": token}, follow=True)
    assert "Round 7 is not open" in refused.text
    assert "Round 7 is not open" not in text(browser, table)


def test_an_absence_and_a_loan_run_out_on_a_kept_page(table):
    now, browser = timezone.now(), table.browser(table.gm)
    Member.objects.filter(pk=table.player.pk).update(away_until=now + timedelta(hours=1))
    Character.objects.filter(pk=table.archer.pk).update(
        borrower=table.player, lent_until=now + timedelta(hours=3)
    )
    for hours, away, lent in ((0, True, True), (2, False, True), (4, False, False)):
        with time_machine.travel(now + timedelta(hours=hours)):
            page = text(browser, table)
        assert ("· away" in page, "lent to" in page) == (away, lent)


def test_a_turn_to_declare_opens_on_a_kept_page(db):
    table = Table("edad_de_piedra")
    set_house_rules(table.gm, {"declaration": "strict"})
    battle = table.battle()
    [later] = [one for one in battle.awaited() if battle.waits_for(one)]
    browser = table.browser(later.owner)
    assert "It is not your turn" in text(browser, table)

    with time_machine.travel(battle.turn_opens(later)):
        assert "It is not your turn" not in text(browser, table)


def test_a_page_that_a_write_crossed_is_not_kept(table, monkeypatch):
    foe, real = Character.objects.filter(pk=table.foe.pk), reading.narrator_for

    def crossed(reader):
        foe.update(name="Passing")
        return real(reader)

    with monkeypatch.context() as patch:
        patch.setattr(reading, "narrator_for", crossed)
        table.read(table.player, table.encounter)
    foe.update(name=table.foe.name)

    assert not was_kept(table.browser(table.player), table)


@pytest.mark.sqlite
def test_a_page_that_is_too_big_is_not_kept(table, monkeypatch):
    PAGES.clear()
    monkeypatch.setattr("combat.views.shelf.MOST_BYTES", 100)
    table.read(table.gm, table.encounter)

    assert not was_kept(table.browser(table.gm), table)
