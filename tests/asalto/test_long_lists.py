"""Lists that grow with the years come a page at a time, and their badges stop counting."""

import re

import pytest
from django.db import connection

from benchmarks.molds import molding
from campaign.actions.campaigns import create_campaign
from campaign.leaves import leaf_of
from combat.models import Encounter
from story.unread import headings
from tests.support.notices import announce


def chatter(table, scene, times):
    """Each time a post for all, and a whisper that the player does not hear."""
    with molding(table.campaign.pk) as mold:
        table.write(table.gm, scene, "Aloud")
        table.write(table.gm, scene, "Aside", whisper_to=[table.archer])
    mold.pour(times - 1)


def badge(table, url="/account/"):
    return re.search(r'class="count">([\d+]+)', table.read(table.player, url))[1]


@pytest.mark.parametrize(
    ("asked", "number", "size", "more"),
    [(None, 1, 4, True), ("2", 2, 2, False), ("7", 2, 2, False), ("0", 1, 4, True), ("9" * 30, 1, 4, True)],
)
def test_past_the_end_is_the_last_page_and_nonsense_is_the_first(table, asked, number, size, more):
    leaf = leaf_of(table.campaign.characters.all(), 4, asked)
    assert (leaf.number, len(leaf), leaf.has_next) == (number, size, more)


def test_badges_stop_at_99_while_the_api_counts_and_a_visit_reads_them_all(table):
    scene = table.scene(table.hero, table.archer)
    table.player.notices.all().delete()
    announce(table.player)
    chatter(table, scene, 110)

    assert badge(table) == "99+"
    assert "99+ new" in table.read(table.player, table.campaign)
    assert table.api(table.player).get(f"/api/v1/scenes/{scene.pk}/").json()["unread"] == 110
    assert badge(table, scene.get_absolute_url()) == "1"
    assert next(one.unread for one in headings(table.player) if one.scene == scene) == 85


def test_a_scenes_pages_hold_all_that_the_reader_sees_in_order_from_either_end(table):
    scene = table.scene(table.hero, table.archer)
    chatter(table, scene, 80)

    pages = (table.read(table.player, f"{scene.get_absolute_url()}?page={page}") for page in (1, 2, 3, 4))
    shown = [pk for text in pages for pk in re.findall(r'id="tale-([\w-]+)"', text)]
    aloud = scene.entries.filter(post__text="Aloud").order_by("number")
    assert shown == [str(one.pk) for one in aloud]


def test_finished_scenes_and_past_fights_are_all_reached_by_their_pages(table):
    for number in range(23):
        scene = table.campaign.scenes.create(title=f"Old {number}", finished=True, public=True)
        Encounter.objects.create(
            campaign=table.campaign, scene=scene, name=scene.title, began_at=0, ended=True
        )

    for url in (table.campaign.get_absolute_url(), f"{table.campaign.get_absolute_url()}story/"):
        first, second = (table.read(table.player, f"{url}?page={page}") for page in (1, 2))
        assert 'href="?page=2#' in first
        assert re.findall(r"Old (\d+)", first + second) == [str(one) for one in reversed(range(23))]


def test_the_inbox_merges_its_campaigns_by_date_across_pages(table):
    seats = [table.player, create_campaign(table.player.user, name="Other", system="valle")]
    table.player.notices.all().delete()
    for number in range(1, 41):
        announce(seats[number % 5 == 0], round=number)

    text = "".join(table.read(table.player, f"/inbox/?page={page}") for page in (1, 2))
    assert re.findall(r"Round (\d+)", text) == [str(one) for one in range(40, 0, -1)]


@pytest.mark.sqlite
def test_no_main_page_walks_all_of_a_campaigns_entries_or_a_whole_table(table):
    """SQLite plans without statistics, so a small campaign has the plans of a large one."""
    scene, front = table.encounter.scene, table.campaign.get_absolute_url()
    table.write(table.gm, scene, "Well?", awaits=[table.hero])
    walk = re.compile(
        r"SCAN (campaign|story|notify)_|entry\w* \(campaign_id=\?\)|post\w* \(character_id=\?\)"
    )
    for who in (table.gm, table.player):
        for url in ("/", "/inbox/", f"{front}story/", f"{front}panel/", scene.get_absolute_url()):
            browser, asked = table.browser(who), []

            def note(execute, sql, params, *more, asked=asked):
                asked.append((sql, params))
                return execute(sql, params, *more)

            with connection.execute_wrapper(note):
                browser.get(url)
            with connection.cursor() as cursor:
                for sql, params in asked:
                    if sql.startswith("SELECT"):
                        plan = cursor.execute(f"EXPLAIN QUERY PLAN {sql}", params).fetchall()
                        assert not walk.search(str(plan)), (url, sql, plan)
