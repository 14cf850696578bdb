"""A campaign with nothing in it yet: no page is a dead end."""

import re

import pytest
from django.test import Client
from django.urls import resolve, reverse

from accounts.models import User
from campaign.actions.campaigns import create_campaign
from campaign.actions.invitations import accept_invitation, invite
from campaign.models import Role
from tests.support.crawling import addresses, routes

pytestmark = pytest.mark.sqlite

NOTHING_TO_DO = {("gm", "bin"), ("player", "bin"), ("player", "house_rules")}
NEXT_STEPS = {
    "gm": {
        "campaign": ["new_scene", "start_fight", "new_npc"],
        "story": ["new_scene", "new_page"],
        "clock": ["table", "new_character"],
        "infirmary": ["table", "new_character"],
        "routine": ["table", "new_character"],
        "panel": ["table", "new_character"],
        "start_fight": ["table", "new_character"],
        "plans": ["new_plan"],
        "armory": ["stock_weapon", "stock_armor"],
    },
    "player": {name: ["new_character"] for name in ("campaign", "story", "clock", "infirmary", "routine")},
}


@pytest.fixture
def gm(db):
    return create_campaign(User.objects.create_user("marta"), name="North", system="nsd20", description="")


def browser_of(member):
    browser = Client(headers={"Accept-Language": "en"})
    browser.force_login(member.user)
    return browser


def pages_of(member):
    """The `main` of each page that they can open, by its route's name."""
    browser, found = browser_of(member), {}
    for route in routes():
        if re.findall(r"<\w+:(\w+)>", route) == ["campaign_id"] and not route.startswith("/api/"):
            (url,) = addresses(route, {"campaign_id": [member.campaign_id]})
            answer = browser.get(url)
            if answer.status_code == 200 and not answer.streaming and "<main" in answer.text:
                found[resolve(url).url_name] = answer.text.partition("<main")[2].partition("</main>")[0]
    return found


@pytest.mark.slow
@pytest.mark.parametrize("role", NEXT_STEPS)
def test_every_empty_page_offers_a_next_step(gm, role):
    player = accept_invitation(User.objects.create_user("ana"), invite(gm, role=Role.PLAYER))
    pages = pages_of(gm if role == "gm" else player)

    dead_ends = {(role, name) for name, main in pages.items() if not re.search("<a |<button", main)}
    assert dead_ends <= NOTHING_TO_DO
    for name, steps in NEXT_STEPS[role].items():
        for step in steps:
            assert f'href="{reverse(step, args=[gm.campaign_id])}' in pages[name], (name, step)


def test_one_tap_makes_the_first_invitation_and_the_next_only_shows_it(gm):
    browser, front = browser_of(gm), gm.campaign.get_absolute_url()
    button = '<button name="role" value="player">'
    assert button in browser.get(front).text

    shown = browser.post(reverse("table", args=[gm.campaign_id]), {"role": "player"}, follow=True)

    assert gm.campaign.invitations.get().get_absolute_url() in shown.text
    assert button not in browser.get(front).text
