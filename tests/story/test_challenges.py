import re
from functools import partial

import pytest
from django.db import connection
from django.template.loader import render_to_string
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.refusals import Forbidden, Invalid
from campaign import live
from campaign.models import Character
from story.actions.challenges import call_for_check, make_check
from story.feed import PER_PAGE, story_entries, tales
from story.models import Post
from story.unread import headings
from tests.support.forms import submit
from tests.support.racing import collide

NUMBER = 8642  # out of any roll's reach


@pytest.fixture
def scene(table):
    table.set_sheet(table.hero, skills={"Sigilo": 5, "medicine": 1})
    table.set_sheet(table.archer, skills={})
    return table.scene(table.hero, table.archer)


def call(table, scene, *characters, check="Sigilo", difficulty=NUMBER, **options):
    ids = [one.pk for one in characters or (table.hero, table.archer)]
    return call_for_check(table.gm, scene, characters=ids, check=check, difficulty=difficulty, **options)


def cued(who, scene):
    return next(one.cued for one in headings(who) if one.scene == scene)


def steady(page):
    return re.sub(r'name="csrfmiddlewaretoken" value="\w+"', "", page)


def test_the_asked_are_awaited_until_they_tap_roll(table, scene):
    form = table.browser(table.gm).get(reverse("call_for_check", args=[scene.pk]))
    submit(form, "difficulty", {"check": "Sigilo", "difficulty": "6", "text": "The guard stirs."})
    table.write(table.player, scene, "I hold my breath.", table.hero)
    assert (cued(table.player, scene), "check.asked" in table.asked(table.player)) == (True, True)

    submit(table.browser(table.player).get(scene.get_absolute_url()), "character")
    page = table.read(table.player, scene)
    assert (cued(table.player, scene), "check.asked" in table.asked(table.player)) == (False, False)
    assert (">Success<" in page, f"{table.archer.name} has yet to roll." in page) == (True, True)
    assert cued(table.second, scene)
    assert "check.made" not in table.told(table.gm)
    submit(table.browser(table.second).get(scene.get_absolute_url()), "character")
    notice = table.gm.notices.filter(entry__kind="check.made")
    table.read(table.gm, notice.get().url)
    assert notice.get().read


def test_the_gm_rolls_for_the_missing_and_nobody_else_does(table, scene):
    post = call(table, scene)
    for character in (None, table.archer.key):
        with pytest.raises(Forbidden):
            make_check(table.player, post, character)
    make_check(table.player, post, table.hero.key)
    make_check(table.gm, post)
    assert [one.by for one in post.rolls.all()] == [table.player, table.gm]
    assert table.read(table.second, scene).count("Rolled by") == 1
    assert not cued(table.second, scene)


@pytest.mark.race
@pytest.mark.django_db(transaction=True)
def test_many_taps_at_once_roll_once(table, scene):
    post = call(table, scene, table.hero)
    collide(
        *(partial(make_check, who, post, table.hero.key) for who in (table.player, table.player, table.gm))
    )
    assert scene.entries.filter(kind="check.made").count() == 1


def test_no_page_tells_a_player_the_number_nor_an_outcome_that_is_withheld(table, scene):
    make_check(table.gm, call(table, scene))
    assert table.read(table.player, scene).count("against ?: failure") == 2
    make_check(table.gm, call(table, scene, check="will", outcome_shown=False))
    assert table.read(table.player, scene).lower().count("failure") == 4  # the first call's tags and sums
    assert table.read(table.gm, scene).count(f"against {NUMBER} difficulty") == 4
    alone = re.compile(rf"(?<![\w.-]){NUMBER}(?![\w-])")
    assert not alone.search(table.read(table.player, scene))


def test_a_secret_check_leaves_a_player_no_signal_notice_or_change(
    table, scene, django_capture_on_commit_callbacks
):
    table.write(table.player, scene, "Do I see anything?", table.hero, awaits=[None])
    urls = [
        scene,
        table.campaign,
        *(reverse(one, args=[table.campaign.pk]) for one in ("story", "chronicle")),
    ]
    table.read(table.player, scene)
    before, told, signals = (
        [steady(table.read(table.player, url)) for url in urls],
        table.told(table.player),
        [],
    )
    seat = live.Seat(str(table.campaign.pk), str(table.player.pk), gm=False)
    with (
        live.listening([seat], live.Listener(lambda: signals.append("changed"), list)),
        django_capture_on_commit_callbacks(execute=True),
    ):
        call(table, scene, table.hero, table.lurker, secret=True)
    assert [steady(table.read(table.player, url)) for url in urls] == before
    assert (signals, table.told(table.player)) == ([], told)
    assert table.read(table.gm, scene).count(">Failure<") == 2


def test_a_call_is_refused_for_an_npc_in_the_open_an_outsider_or_the_untrained(table, scene):
    for characters, check, cause in (
        ([table.lurker], "will", "in secret"),
        ([table.patient], "will", "among those in the scene"),
        ([table.archer], "medicine", "untrained"),
    ):
        with pytest.raises(Invalid, match=cause):
            call(table, scene, *characters, check=check)
    assert table.browser(table.player).get(reverse("call_for_check", args=[scene.pk])).status_code == 403


def test_a_second_tap_calls_once_but_another_number_is_another_call(table, scene):
    assert call(table, scene) == call(table, scene) != call(table, scene, difficulty=3)


def test_a_call_on_an_earlier_page_can_be_rolled_from_the_last(table, scene):
    post = call(table, scene)
    for number in range(PER_PAGE):
        table.write(table.gm, scene, f"Line {number}")
    submit(table.browser(table.player).get(f"{scene.get_absolute_url()}?page=2"), "character")
    assert post.rolls.get(character=table.hero).events


def test_a_deleted_character_keeps_its_rolls_and_is_no_longer_awaited(table, scene):
    post = call(table, scene)
    make_check(table.player, post, table.hero.key)
    gone = Character.objects.filter(pk__in=[table.hero.pk, table.archer.pk])
    gone.update(deleted=timezone.now())
    for _purged in range(2):
        make_check(table.gm, post)
        page = table.read(table.gm, scene)
        assert (page.count(" rolls Sigilo:"), "to-roll" in page) == (1, False)
        post.rolls.update(character=None)


def test_a_download_has_the_results_and_no_form_or_link(table, scene):
    make_check(table.player, call(table, scene), table.hero.key)
    [tale] = tales(table.gm, story_entries(table.gm).filter(scene=scene))
    context = {"tale": tale, "reader": table.gm, "campaign": table.campaign, "offline": True}
    html = render_to_string(tale.template, context)
    assert ('class="sum"' in html, "<form" in html, "<a " in html) == (True, False, False)


@pytest.mark.slow
def test_more_rolls_cost_no_more_queries(table, scene):
    def queries():
        browser = table.browser(table.player)
        browser.get(scene.get_absolute_url())
        with CaptureQueriesContext(connection) as made:
            browser.get(scene.get_absolute_url())
        return len(made)

    counts = []
    for number in range(3):
        make_check(table.second, call(table, scene, difficulty=number), table.archer.key)
        table.write(table.player, scene, f"[[Sigilo+{number}]] [[2d6]]", table.hero)
        counts.append(queries())
    assert Post.objects.filter(scene=scene).count() == 6
    assert len(set(counts)) == 1
