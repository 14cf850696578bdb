import re
from urllib.parse import urljoin

import pytest
from bs4 import BeautifulSoup
from django.conf import settings
from django.test import Client

from asalto.guides.reading import FOLDER
from asalto.guides.references import references
from rulesets.registry import installed

GUIDES = ["player", "gm"]
PAGES = {f"/guides/{name}/" for name in GUIDES}


def read(path, language="en"):
    answer = Client(headers={"Accept-Language": language}).get(path)
    assert answer.status_code == 200
    return BeautifulSoup(answer.text, "html.parser")


def links(part):
    return {one["href"] for one in part.select("a")}


def labels(name, language):
    """In a guide, bold is kept for the interface's own words."""
    return [one.text for one in read(f"/guides/{name}/", language).select("main strong")]


def catalog():
    """A guide writes “…” for a name that the page fills in."""
    po = (settings.LOCALE_PATHS[0] / "es/LC_MESSAGES/django.po").read_text(encoding="utf-8")
    return set(re.findall(r'^msgid "(.+)"\nmsgstr "(.+)"', re.sub(r"%\(\w+\)s", "…", po), re.MULTILINE))


@pytest.mark.parametrize("language", dict(settings.LANGUAGES))
@pytest.mark.parametrize("name", GUIDES)
def test_a_guide_opens_signed_out_in_the_readers_language_and_its_links_lead_somewhere(name, language):
    page = read(f"/guides/{name}/", language)
    text = (FOLDER / f"{name}.{language}.md").read_text(encoding="utf-8")

    assert [one.text for one in page.select("main :is(h1, h2)")] == re.findall(r"(?m)^##? (.+)", text)
    assert page.select_one(f"footer a[href='/guides/{name}/']").text == page.h1.text
    sections = {f"#{one['id']}" for one in page.select("main h2")}
    assert links(page.main) == sections | PAGES - {f"/guides/{name}/"}


@pytest.mark.parametrize("name", GUIDES)
def test_both_languages_name_the_same_buttons_in_the_interfaces_words(name):
    named = list(zip(labels(name, "en"), labels(name, "es"), strict=True))
    assert len(named) > 30
    assert set(named) - catalog() == set()


def test_a_browser_in_another_language_gets_the_spanish_guide():
    assert read("/guides/gm/", "fr").h1.text == read("/guides/gm/", "es-MX").h1.text == "Guía para dirigir"


def test_the_signed_out_home_page_offers_both_guides():
    assert links(read("/").main) >= PAGES


def test_a_new_campaign_offers_the_gms_guide(table):
    browser = table.browser(table.gm)
    made = browser.post("/campaigns/new/", {"name": "Fresh", "system": "nsd20"}, follow=True)

    assert made.redirect_chain
    for answer in (browser.get("/campaigns/new/"), made):
        assert "/guides/gm/" in links(BeautifulSoup(answer.text, "html.parser").main)


def test_every_link_between_the_references_leads_to_a_page_and_a_heading():
    paths = {f"/guides/rules/{name}/" for name in references()}
    pages = {path: read(path, "es").select_one("article[lang=en]") for path in paths}
    targets = {urljoin(path, link) for path, page in pages.items() for link in links(page) if ":" not in link}
    headings = {f"{path}#{one['id']}" for path, page in pages.items() for one in page.select("[id]")}
    assert targets >= {"/guides/rules/nsd20/blows/#attacks", "/guides/rules/nsd20/"}
    assert targets - paths - headings == set()


@pytest.mark.parametrize("name", ["adding", "nsd20.md", "nsd20/nothing"])
def test_only_a_games_reference_is_served(name):
    assert Client().get(f"/guides/rules/{name}/").status_code == 404


def test_a_campaigns_rules_link_to_its_games_reference(table):
    page = table.read(table.player, f"/campaigns/{table.campaign.pk}/rules/")
    link = BeautifulSoup(page, "html.parser").select_one("main a[hreflang=en]")
    assert (link["href"], "in English" in link.text) == ("/guides/rules/nsd20/", True)
    assert {ruleset.reference for ruleset in installed().values()} - {""} <= references().keys()
