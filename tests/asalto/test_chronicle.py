import re
from datetime import UTC, datetime
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from asalto.chronicle.views import PER_PAGE
from campaign.chronicle.groups import Group, group_of
from campaign.models import Entry
from combat.actions.undoing import undo_round
from healing.actions.clock import advance_clock
from story.actions.challenges import call_for_check


@pytest.fixture
def scene(table):
    return table.scene(table.hero, table.archer)


def ask(table, who, **filters):
    return table.browser(who).get(reverse("chronicle", args=[table.campaign.pk]), filters)


def entries(table, who, **filters):
    return [one.entry for one in ask(table, who, **filters).context["passages"]]


def kinds(table, who, **filters):
    return {one.kind for one in entries(table, who, **filters)}


def test_a_new_kind_joins_a_group_by_its_prefix_or_else_the_table():
    assert [group_of(key) for key in ("post.new", "care.new", "new.new")] == ["story", "healing", "table"]


def test_the_groups_share_out_every_entry(table, scene):
    table.resolve()
    advance_clock(table.gm, days=1)
    grouped = [one.pk for group in Group for one in entries(table, table.gm, kind=group)]
    assert sorted(grouped) == sorted(one.pk for one in entries(table, table.gm))
    assert "scene.began" in kinds(table, table.player, kind="story") - kinds(
        table, table.player, kind="fights"
    )


def test_bookkeeping_stays_out_unless_asked_for(table):
    table.attack(table.player, table.hero, table.foe)
    assert kinds(table, table.player, steps="on") - kinds(table, table.player) == {
        "call.orders",
        "order.declared",
    }


def test_a_characters_entries_include_its_posts_and_its_rounds(table, scene):
    spoken = table.write(table.player, scene, "Mine", table.hero)
    other = table.write(table.second, scene, "Hers", table.archer)
    table.resolve()
    shown = entries(table, table.player, character=table.hero.pk)
    assert {spoken.entry, table.encounter.last_resolved().entry} <= set(shown)
    assert other.entry not in shown
    assert "round.resolved" not in kinds(table, table.player, character=table.patient.pk)


def test_dates_are_whole_days_in_the_readers_zone(table, scene):
    entry = table.write(table.gm, scene, "Late").entry
    Entry.objects.filter(pk=entry.pk).update(created=datetime(2020, 3, 1, 23, 30, tzinfo=UTC))
    for zone, day, other in (
        ("Europe/Madrid", "2020-03-02", "2020-03-01"),
        ("UTC", "2020-03-01", "2020-03-02"),
    ):
        table.player.user.time_zone = zone
        table.player.user.save()
        assert entries(table, table.player, since=day, until=day) == [entry]
        assert "Nothing fits" in ask(table, table.player, since=other, until=other).text


def test_a_game_day_has_what_was_written_on_it(table, scene):
    advance_clock(table.gm, days=40)
    post = table.write(table.gm, scene, "Later")
    assert entries(table, table.player, kind="story", day=41) == [post.entry]
    assert entries(table, table.player, kind="story", day=42) == []


def test_a_post_shows_its_speaker_and_its_opening_and_leads_to_itself(table, scene):
    post = table.write(table.player, scene, "I **run** <i>. " + "Far. " * 100 + "THE-END", table.hero)
    table.write(table.gm, scene, "PSST", whisper_to=[table.hero])
    page = ask(table, table.second).text
    assert f"<b>{table.hero.name}</b>: I run &lt;i&gt;. Far." in page
    assert (post.get_absolute_url() in page, "THE-END" in page, "PSST" in page) == (True, False, False)


def test_an_undone_round_leads_to_its_own_page(table):
    table.resolve()
    played = table.encounter.last_resolved()
    undo_round(table.gm, table.encounter, 1)
    assert played.get_absolute_url() in ask(table, table.player).text


def test_a_bad_filter_is_named_and_shows_no_entries(table):
    for filters, message in (
        ({"kind": "x\0"}, "Pick one of the subjects"),
        ({"character": "x"}, "no such character"),
        ({"since": "yesterday"}, "year-month-day"),
        ({"until": "9999-12-31"}, "year-month-day"),
        ({"since": "2020-01-02", "until": "2020-01-01"}, "comes before"),
        ({"day": "9" * 30}, "less than or equal"),
    ):
        page = ask(table, table.player, **filters)
        assert (page.status_code, message in page.text, 'id="entry-' in page.text) == (400, True, False)


def test_a_hidden_character_answers_as_an_unknown_one(table):
    hidden, unknown = (
        re.sub(rf'{pk}|csrfmiddlewaretoken" value="\w+', "", ask(table, table.player, character=pk).text)
        for pk in (table.lurker.pk, uuid4())
    )
    assert hidden == unknown


@pytest.mark.slow
def test_paging_keeps_the_filters_counts_no_secrets_and_takes_no_more_queries(table, scene):
    browser, url, queries = table.browser(table.player), reverse("chronicle", args=[table.campaign.pk]), []
    browser.get(url)
    for numbers in (range(1), range(1, PER_PAGE + 1)):
        for number in numbers:
            table.write(table.player, scene, f"n{number}x", table.hero, whisper_to=[])
        with CaptureQueriesContext(connection) as made:
            page = browser.get(url, {"kind": "story", "character": table.hero.pk}).text
        queries.append(len(made))
    assert queries[0] == queries[1]
    older = re.search('rel="next" href="(.*?)"', page)[1].replace("&amp;", "&")
    assert [one.excerpt for one in browser.get(url + older).context["passages"]] == ["n0x"]
    assert 'rel="next"' not in ask(table, table.second, kind="story").text


def test_rolls_are_listed_with_their_results_under_their_subject_and_their_character(table, scene):
    table.write(table.player, scene, "No dice.", table.hero)
    rolled = table.write(table.player, scene, "[[1d6+4000]]", table.hero)
    table.write(table.gm, scene, "[[1d6+7000]]", table.foe)
    secret = call_for_check(table.gm, scene, characters=[table.hero.pk], check=table.check, secret=True)
    hers = {"kind": "rolls", "character": table.hero.pk}
    assert entries(table, table.gm, **hers) == [secret.entry, rolled.entry]
    assert entries(table, table.player, **hers) == [rolled.entry]
    page = ask(table, table.player, kind="rolls").text
    assert ("1d6+4000" in page, "1d6+7000" in page) == (True, False)
