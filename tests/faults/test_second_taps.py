"""Forms sent twice from one page, by a browser with no script."""

from functools import partial

import pytest
from django.contrib.messages import get_messages
from django.db.models import F
from django.urls import reverse
from knox.models import AuthToken

from accounts.models import StoredAnswer
from accounts.second_taps import LONGEST_WAIT
from campaign.models import Campaign, Character, Item, Scene, Weapon
from combat.models import Plan
from story.models import Page
from tests.support.forms import form_in, submit
from tests.support.racing import race

LORE = {"title": "Lore", "text": "Old <tales>"}
CREATIONS = {
    "new_campaign": (Campaign, None, {"name": "Another", "system": "nsd20"}),
    "new_character": (Character, "campaign", {"name": "Twin"}),
    "new_npc": (Character, "campaign", {"name": "Twin"}),
    "new_weapon": (Weapon, "hero", {"gear-name": "Club", "gear-damage": "1d6"}),
    "new_item": (Item, "hero", {"name": "Rope"}),
    "new_scene": (Scene, "campaign", {"title": "The ford"}),
    "new_plan": (Plan, "campaign", {"name": "Ambush"}),
    "new_page": (Page, "campaign", LORE),
    "account": (AuthToken, None, {"name": "Bot"}),
}


def new_page(table):
    return table.browser(table.gm).get(reverse("new_page", args=[table.campaign.pk]))


def said(response):
    return [str(one) for one in get_messages(response.wsgi_request)]


@pytest.mark.parametrize("route", CREATIONS)
def test_a_form_sent_twice_makes_one_thing(table, route):
    model, parent, typed = CREATIONS[route]
    page = table.browser(table.gm).get(reverse(route, args=[getattr(table, parent).pk] if parent else []))
    if model is Plan:
        typed = {**typed, f"fighter_{table.hero.pk}": "1", f"fighter_{table.foe.pk}": "2"}
    before = model.objects.count()
    first, second = (submit(page, next(iter(typed)), typed) for _ in range(2))
    assert model.objects.count() == before + 1
    assert second.url == first.get("Location", reverse("account"))
    assert "That was sent twice, and it counted once." in said(second)


def test_the_same_words_from_a_fresh_page_and_other_words_from_the_same_page_both_count(table):
    page = new_page(table)
    for sent, typed in ((page, LORE), (new_page(table), LORE), (page, LORE | {"text": "Newer"})):
        submit(sent, "title", typed)
    assert Page.objects.filter(title="Lore").count() == 3


def test_going_back_to_an_earlier_choice_on_the_same_page_counts(table):
    page = table.browser(table.gm).get(reverse("account"))
    for zone in ("Europe/Madrid", "America/Lima", "Europe/Madrid"):
        submit(page, "time_zone", {"time_zone": zone})
    table.gm.user.refresh_from_db()
    assert table.gm.user.time_zone == "Europe/Madrid"


def test_a_refused_form_is_looked_at_afresh(table):
    page = new_page(table)
    assert [submit(page, "title", {"title": ""}).status_code for _ in range(2)] == [400, 400]
    assert not StoredAnswer.objects.exists()


def test_a_second_tap_gets_the_cookie_and_the_message_of_the_answer_that_the_browser_dropped(table):
    page = table.browser(table.gm).get(reverse("account"))
    action, fields = form_in(page, "next")
    for _ in range(2):
        assert page.client.post(action, fields | {"language": "en"}).cookies["django_language"].value == "en"

    table.api(table.gm)
    revoke = reverse("account_revoke_token", args=[AuthToken.objects.get().token_key])
    for _ in range(2):
        page.client.cookies.pop("messages", None)
        answer = page.client.post(revoke, fields)
        assert answer.cookies["messages"].value
        assert said(answer).count("The token was revoked.") == 1


def test_if_the_first_was_cut_short_its_sender_is_asked_and_keeps_their_text(table):
    page = new_page(table)
    submit(page, "title", LORE)
    StoredAnswer.objects.update(
        status=None, headers={}, created=F("created") - LONGEST_WAIT
    )  # as a kill leaves it
    question = submit(page, "title", LORE)
    assert (question.status_code, Page.objects.filter(title="Lore").count()) == (409, 1)
    assert "may have been saved already" in question.text
    assert submit(question, "title").status_code == 302
    assert [one.text for one in Page.objects.filter(title="Lore")] == [LORE["text"]] * 2


@pytest.mark.race
def test_taps_that_arrive_together_make_one_thing(transactional_db, table):
    action, fields = form_in(new_page(table), "title")
    answers = race(*(partial(table.browser(table.gm).post, action, fields | LORE) for _ in range(4)))
    assert {one.url for one in answers} == {Page.objects.get(title="Lore").get_absolute_url()}
