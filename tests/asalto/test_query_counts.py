"""No page asks the database more often because there is more to show."""

from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from campaign.actions.armory import stock
from campaign.actions.bestiary import save_entry
from campaign.actions.deleting import delete_character, delete_scene
from campaign.actions.gear import add_item
from campaign.actions.invitations import accept_invitation, invite
from campaign.bestiary import entries
from campaign.models import Role, Weapon
from combat.actions.fights import end_fight, start_fight
from combat.actions.rounds import resolve_round
from healing.actions.clock import advance_clock
from rulesets.core.state import Place
from simulator.actions import request_simulation
from story.actions.challenges import call_for_check
from story.actions.pages import pin_page
from tests.support.crawling import addresses, arguments, routes
from tests.support.plans import prepare
from webhooks.actions.keeping import add_webhook, send_test

BOOK = "/campaigns/<uuid:campaign_id>/story/download/"  # streams the whole story, a batch at a time

pytestmark = [pytest.mark.slow, pytest.mark.sqlite]


def grow(table, name):
    """One more of everything that a page may list."""
    gm, scene = table.gm, table.encounter.scene
    invite(gm, role=Role.PLAYER, name=f"Invited {name}")
    newcomer = accept_invitation(User.objects.create_user(name), invite(gm, role=Role.PLAYER))
    friend, foe = (table.create(by, name, ["knife"], ["leather"]) for by in (newcomer, gm))
    for one in (friend, table.hero):
        add_item(gm, one, {"name": name})
    delete_character(gm, table.create(gm, f"Gone {name}"))
    delete_scene(gm, table.scene(title=f"Gone {name}"))

    for where in (scene, table.scene(table.hero, friend, title=name, guests=[table.second.pk])):
        table.write(table.player, where, f"Word {name} [[1d6: word]]", table.hero, awaits=[None])
        table.write(gm, where, f"Word {name}", whisper_to=[table.hero], awaits=[table.hero])
        call_for_check(gm, where, characters=[table.hero.pk], check=table.check, text=name)
    pin_page(gm, title=name, text="Word")

    places = [Place(key=one.key, side=str(one.npc)) for one in (friend, foe)]
    fight = start_fight(gm, name=name, places=places, scene=scene)
    resolve_round(gm, fight, 1)
    end_fight(gm, fight, 2, {})
    table.campaign.scenes.filter(pk=table.scene(table.hero).pk).update(finished=True)
    table.set_condition(friend, res=499)
    advance_clock(gm, days=1)
    table.set_condition(friend, res=499)

    creature = replace(entries(table.campaign)[0], name=name)
    stock(gm, Weapon, creature.weapons[0].model_copy(update={"name": name}))
    plan = prepare(table, name, {save_entry(gm, creature).key: 1})
    table.campaign.simulations.filter(pk=request_simulation(gm, plan).pk).update(stage="canceled")
    add_webhook(gm, url=f"http://127.0.0.1/{name}", name=name, language="en")
    send_test(gm, table.campaign.webhooks.earliest("created").pk)


def counts(table, pages):
    found = {}
    for who in (table.gm, table.player):
        browser = table.browser(who)
        browser.get("/account/")  # which learns their language
        for route, url in pages.items():
            connection.queries_log.clear()
            with CaptureQueriesContext(connection) as queries:
                answer = browser.get(url, {"q": "word"})
                answer.getvalue()
            if answer.status_code == 200:
                # What marks things as read depends on the last visit, not on how much there is.
                found[who.role, route] = sum(one["sql"].startswith("SELECT") for one in queries)
    return found


def test_no_page_makes_more_queries_for_more_of_everything(table):
    for name in ("first", "second"):  # some pages offer a choice only where there are two
        grow(table, name)
    values = arguments(table) | {"scene_id": [table.encounter.scene_id], "encounter_id": [table.encounter.pk]}
    firsts = {route: next(addresses(route, values), None) for route in routes()}
    pages = {route: url for route, url in firsts.items() if url and not url.startswith("/api/")}
    del pages[BOOK]
    small = counts(table, pages)
    grow(table, "third")
    large = counts(table, pages)

    assert len(small) > 60
    assert large.keys() == small.keys()
    assert {page: (small[page], count) for page, count in large.items() if count > small[page]} == {}
