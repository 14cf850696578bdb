"""Prose is stored as typed, whichever way it comes in, and made safe wherever it is shown."""

import pytest

from campaign.models import Campaign, Character
from combat.models import Correction, Order, Round
from story.models import Page, Post
from tests.support.archives import copy_of, live_in, whole
from tests.support.crawling import everything, one_of_each
from tests.support.rest import of_campaign, ok

MARKUP = '<img src=x onerror=alert(1)> [a](javascript:alert(1)) <a href="javascript:alert(1)">b</a>'
LIVE = ("<img src=x", '<a href="javascript:')


@pytest.mark.slow
def test_markup_in_an_imported_campaign_is_text_on_every_page(table):
    live_in(table)
    Campaign.objects.update(description=MARKUP, gm_notes=MARKUP)
    Character.objects.update(notes=MARKUP)
    Round.objects.update(narration=MARKUP)
    Order.objects.update(prose=MARKUP)
    Correction.objects.update(note=MARKUP)
    for model in (Page, Post):
        model.objects.update(text=MARKUP)
    copy = copy_of(table, whole(table.campaign))

    pages = everything(copy, copy.gm, values=one_of_each(copy))

    pages = {url: text for url, text in pages.items() if "'Content-Type': 'text/html" in text}
    assert sum("&lt;img src=x" in text for text in pages.values()) > 10
    assert [url for url, text in pages.items() if any(one in text for one in LIVE)] == []


def test_pasted_markup_is_text_in_the_preview(table):
    api = table.api(table.player)
    pasted = ok(api.post(of_campaign(table, "editor/paste/"), {"text": "b", "html": f"<b>a</b>{MARKUP}"}))
    for text in (pasted["text"], MARKUP):
        html = ok(api.post(of_campaign(table, "editor/preview/"), {"text": text}))["html"]
        assert html.startswith("<p>")
        assert not any(one in html for one in LIVE)
