import re
import unicodedata
from importlib import import_module
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from hypothesis import given
from hypothesis import strategies as st

from asalto.search.excerpts import LENGTH, as_html, excerpt, marked
from asalto.search.results import PER_PAGE, Results
from asalto.search.terms import Terms
from campaign.actions.characters import hand_over
from campaign.folding import fold
from combat.actions.narrating import narrate
from combat.actions.undoing import undo_round
from combat.models import Order, Round
from story.actions.posting import edit_post
from tests.support.archives import imported, whole
from tests.support.listing import walk


@pytest.fixture
def scene(table):
    return table.scene(table.hero, table.archer)


def ask(table, who, q, **more):
    return table.browser(who).get(reverse("search", args=[table.campaign.pk]), {"q": q, **more})


def found(who, typed, scene=None):
    results = Results(who, Terms.read(typed), scene)
    hits = results[0:100]
    assert results.count() == len(hits)
    return hits


def sorts(who, typed, scene=None):
    return [one.sort for one in found(who, typed, scene)]


def test_case_accents_and_the_order_of_words_do_not_matter(table, scene):
    table.write(table.gm, scene, "El DRAGÓN sueña\nen la **Straße** de O’Hara")
    decomposed = unicodedata.normalize("NFD", "dragón sueña")
    for typed in ("dragon", "SUENA Dragón", decomposed, "strasse", "o'hara", "rag"):
        assert sorts(table.player, typed) == ["post"], typed
    assert sorts(table.player, "dragon despierto") == []


def test_a_phrase_keeps_its_order_across_line_breaks_and_emphasis(table, scene):
    table.write(table.gm, scene, "El dragón\n**rojo** (a.b) duerme")
    for typed in ('"dragon rojo"', "“dragon rojo” duerme", "«rojo (a.b)»"):
        assert sorts(table.player, typed) == ["post"], typed
    for typed in ('"rojo dragon"', '"el rojo"', '"rojo (a.)"'):
        assert sorts(table.player, typed) == [], typed


def test_signs_are_plain_text(table, scene):
    texts = {"%": "100% sure", "_": "snake_case", "\\": "a\\b", '"': 'six feet 2"', "';--": "x';--"}
    for text in (*texts.values(), "* " * 300 + "*** " * 300):
        table.write(table.gm, scene, text)
    for typed, text in texts.items():
        assert [one.place.text for one in found(table.player, typed, scene)] == [text]
    assert found(table.player, '"' + "* " * 90 + 'sure"') == found(table.player, "sure\0") == []
    page = ask(table, table.player, "sure\0")
    assert (page.status_code, "\0" in page.text) == (200, False)


def test_matches_are_marked_as_they_were_spelled_and_html_stays_text(table, scene):
    post = table.write(table.player, scene, "Un <b>DRAGÓN</b> y un drago\u0301n", table.hero)
    page = ask(table, table.second, "dragon <b>").text
    assert "<mark>&lt;b&gt;DRAGÓN</mark>&lt;/b&gt; y un <mark>drago\u0301n</mark>" in page
    assert f'href="{post.get_absolute_url()}"' in page


def test_an_excerpt_is_cut_around_the_first_match():
    shown = as_html(excerpt("ß antes " * 200 + "Ñandú" + " después" * 200, Terms.read("nandu")))
    assert re.fullmatch("…[ß antes]+<mark>Ñandú</mark>( después)+…", shown)
    assert len(shown) < LENGTH + 20


@pytest.mark.slow
@given(st.text(), st.text(max_size=3))
def test_marking_loses_no_letter_and_finds_what_the_database_would(text, typed):
    assert fold(text) == "".join(map(fold, text))
    terms = Terms.read(typed)
    pieces = marked(text + typed, terms)
    assert "".join(piece for piece, _match in pieces) == text + typed
    assert any(match for _piece, match in pieces) == bool(terms)


def test_it_finds_every_sort_of_text_the_newest_first(table):
    table.rig()
    table.set_sheet(table.hero, {"notes": "Owes the zahorí"})
    table.gm.campaign.gm_notes = "The zahorí lies"
    scene = table.scene(table.hero, title="The Zahorí")
    table.campaign.pages.create(title="Lore", text="A zahorí finds water")
    table.attack(table.player, table.hero, table.foe, prose="For the zahorí!")
    table.resolve()
    narrate(table.gm, table.encounter, 1, "The ZAHORÍ watches")
    table.write(table.gm, scene, "Enter the zahorí")
    hits = found(table.gm, "zahori")
    assert {one.sort for one in hits[1:3]} == {"prose", "narration"}
    assert [one.sort for one in (hits[0], *hits[3:])] == ["post", "page", "scene", "character", "notes"]
    assert "For the zahorí!" in table.browser(table.gm).get(hits[1].url, follow=True).text
    assert sorts(table.gm, "zahori", scene) == ["post"]
    assert sorts(table.spectator, table.foe.name).count("character") == 1


def test_a_word_that_stands_only_in_secrets_gives_the_page_of_a_word_that_is_nowhere(table, scene):
    table.rig()
    before = {who: ask(table, who, "zahori").text for who in (table.second, table.spectator)}
    table.write(table.gm, scene, "zahorí", whisper_to=[table.hero])
    table.write(table.gm, table.scene(table.hero, title="Zahorí"), "zahorí")
    table.campaign.pages.create(title="Zahorí", gm_only=True)
    table.set_sheet(table.lurker, {"name": "Zahorí"})
    for one in (table.foe, table.hero):
        table.set_sheet(one, {"notes": "zahorí"})
    table.declare(table.gm, table.lurker, {"do": "total_defense"}, prose="zahorí")
    table.resolve()
    table.attack(table.player, table.hero, table.foe, prose="zahorí")
    narrate(table.gm, table.encounter, 2, "zahorí")
    type(table.campaign).objects.update(gm_notes="zahorí")

    def main(page):
        return re.search("<main.*</main>", page, re.DOTALL)[0]

    for who, page in before.items():
        assert main(ask(table, who, "zahori").text) == main(page)
    assert sorted(sorts(table.player, "zahori")) == ["character", "post", "scene", "whisper"]
    table.gm.campaign.refresh_from_db()
    assert len(found(table.gm, "zahori")) == 9
    assert ask(table, table.outsider, "zahori").status_code == 404


def test_a_whisper_is_found_by_whoever_plays_its_hearer_now(table, scene):
    table.write(table.gm, scene, "zahorí", whisper_to=[table.hero])
    hand_over(table.gm, table.hero, table.second.pk)
    assert (sorts(table.player, "zahori"), sorts(table.second, "zahori")) == ([], ["whisper"])


def test_it_follows_edits_and_undos(table, scene):
    table.rig()
    edit_post(table.gm, table.write(table.gm, scene, "zahorí"), version=1, text="quimera")
    assert (sorts(table.player, "zahori"), sorts(table.player, "quimera")) == ([], ["post"])
    table.attack(table.player, table.hero, table.foe, prose="zahorí")
    narrate(table.gm, table.encounter, 1, "zahorí")
    table.resolve()
    undo_round(table.gm, table.encounter, 1)
    assert sorts(table.player, "zahori") == []
    table.resolve()
    assert sorted(sorts(table.player, "zahori")) == ["narration", "prose"]


def test_the_migration_makes_old_rounds_searchable(table):
    table.attack(table.player, table.hero, table.foe, prose="Zahorí")
    narrate(table.gm, table.encounter, 1, "Zahorí")
    table.resolve()
    for model in (Round, Order):
        model.objects.update(folded="")
    import_module("combat.migrations.0008_fold_old_rounds").fold_old_rows(apps, None)
    assert sorted(sorts(table.player, "zahori")) == ["narration", "prose"]


@pytest.mark.slow
@pytest.mark.both_databases
def test_paging_keeps_the_query_and_more_results_take_no_more_queries(table, scene, monkeypatch):
    monkeypatch.setattr("asalto.search.results.AT_HAND", PER_PAGE)
    browser, url, queries = table.browser(table.player), reverse("search", args=[table.campaign.pk]), []
    browser.get(url)
    for numbers in (range(1), range(1, PER_PAGE + 1)):
        for number in numbers:
            table.write(table.gm, scene, f"zahorí n{number}x")
        with CaptureQueriesContext(connection) as made:
            page = browser.get(url, {"q": "zahori", "scene": scene.pk}).text
        queries.append(len(made))
    assert queries[0] == queries[1]
    older = re.search('rel="next" href="(.*?)"', page)[1].replace("&amp;", "&")
    assert re.findall(r" n(\d+)x", browser.get(url + older).text) == ["0"]


def test_bad_input_is_named_and_a_hidden_scene_answers_as_an_unknown_one(table):
    for scene in (table.scene(table.archer).pk, uuid4(), "x\0"):
        page = ask(table, table.player, "zahori", scene=scene)
        assert (page.status_code, "no such scene" in page.text, 'value="zahori"' in page.text) == (
            400,
            True,
            True,
        )
    assert "at most 200 characters" in ask(table, table.player, "a" * 201).text


def test_the_api_gives_the_same_results_in_pieces(table, scene):
    post = table.write(table.gm, scene, "A *zahorí* comes")
    api, url = table.api(table.player), f"/api/v1/campaigns/{table.campaign.pk}/search/"
    (hit,) = api.get(url, {"q": "zahori", "scene": scene.pk}).json()["results"]
    assert (hit["sort"], hit["where"], hit["url"]) == ("post", scene.title, post.get_absolute_url())
    assert [tuple(one.values()) for one in hit["excerpt"]] == [
        ("A ", False),
        ("zahorí", True),
        (" comes", False),
    ]
    assert api.get(url, {"q": "zahori", "page": 2}).json() == {"count": 1, "pages": 1, "results": []}
    assert api.get(url, {"q": "zahori\0"}).json()["count"] == 0
    assert api.get(url).status_code == 400
    assert api.get(url, {"q": "a", "scene": table.scene(table.archer).pk}).status_code == 404


def test_a_roll_is_found_by_what_it_was_for_by_those_who_read_its_post(table, scene):
    post = table.write(table.player, scene, "[[1d6: saltar el CAÑÓN]]", table.hero, whisper_to=[])
    assert [(one.sort, one.url) for one in found(table.gm, "canon")] == [("roll", post.get_absolute_url())]
    assert sorts(table.second, "canon") == sorts(table.gm, "canon", table.encounter.scene) == []
    assert sorts(imported(whole(table.campaign)), "canon") == ["roll"]


def test_an_excerpt_reads_as_its_post_does(table, scene):
    table.write(table.gm, scene, "[Ana]: hola\n\n    *Sangría*\n\n> [!spoiler] Quién\n> Tello")
    assert [one.text for one in found(table.player, "sangria")] == ["[Ana]: hola Sangría Quién Tello"]


@pytest.mark.parametrize("at_hand", [3, 200])
def test_the_apis_cursor_neither_shifts_with_a_new_post_nor_skips_a_tie(table, scene, monkeypatch, at_hand):
    monkeypatch.setattr("asalto.search.results.AT_HAND", at_hand)
    for number in range(6):
        table.write(table.gm, scene, f"Zahorí {number}")
    scene.posts.update(created=table.scene(table.hero, title="Zahorí").created)
    api, url = table.api(table.player), f"/api/v1/campaigns/{table.campaign.pk}/search/"
    everything = api.get(url, {"q": "zahori", "page": 1}).json()["results"]
    first = api.get(url, {"q": "zahori", "limit": 2}).json()
    table.write(table.gm, scene, "A late zahorí")
    assert first["results"] + walk(api, url, q="zahori", limit=2, cursor=first["cursor"]) == everything
    assert len(everything) == 7
