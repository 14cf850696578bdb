import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts.refusals import Invalid
from campaign import live
from campaign.actions.absence import lend
from campaign.actions.invitations import accept_invitation, invite
from campaign.actions.members import leave_campaign
from campaign.models import Role
from combat.actions.fights import end_fight, start_fight
from combat.actions.undoing import undo_round
from combat.kinds import ENDED
from story.actions.scenes import edit_scene
from story.forms.scenes import SceneForm
from story.unread import headings
from tests.support.forms import submit


def status(table, who, row):
    return table.browser(who).get(row.get_absolute_url()).status_code


def reopen(table, scene, **changes):
    scene.refresh_from_db()
    values = {"title": scene.title, "cast": [one.pk for one in scene.cast.all()], **changes}
    edit_scene(table.gm, scene, version=scene.version, **values)


@pytest.fixture
def duel(table):
    """The hero fights alone, in a scene that the archer is not in."""
    table.rig()
    places = [one for one in table.battle().fight.places if one.key in (table.hero.key, table.foe.key)]
    end_fight(table.gm, table.encounter, 1, {})
    scene = table.scene()
    table.encounter = start_fight(table.gm, name="Duel in the dark", places=places, scene=scene)
    return scene


def test_the_gm_begins_a_scene_with_the_whole_party_ticked(table):
    page = table.browser(table.gm).get(reverse("new_scene", args=[table.campaign.pk]))
    submit(page, "title", {"title": "The inn"})
    scene = table.campaign.scenes.get(title="The inn")
    assert set(scene.cast.all()) == {table.hero, table.archer, table.patient}
    assert table.browser(table.player).get(page.request["PATH_INFO"]).status_code == 403


def test_only_the_cast_and_the_gm_read_a_scene_until_it_is_opened(table):
    scene, readers = table.scene(table.hero), (table.gm, table.player, table.second, table.spectator)
    assert [status(table, one, scene) for one in readers] == [200, 200, 404, 404]
    reopen(table, scene, guests=[table.second.pk])
    assert [status(table, one, scene) for one in readers] == [200, 200, 200, 404]
    reopen(table, scene, public=True)
    assert [status(table, one, scene) for one in (*readers, table.outsider)] == [200, 200, 200, 200, 404]


def test_a_borrower_reads_the_scene_but_not_the_whispers(table):
    scene = table.scene(table.hero)
    table.write(table.gm, scene, "For all of you.")
    table.write(table.gm, scene, "For you alone.", whisper_to=[table.hero])
    lend(table.player, table.hero, table.second.pk)
    page = table.read(table.second, scene)
    assert ("For all of you." in page, "For you alone." in page) == (True, False)


def test_a_fight_is_as_secret_as_its_scene(table, duel):
    told = table.told(table.second)
    table.attack(table.player, table.hero, table.foe)
    assert [status(table, one, table.encounter) for one in (table.player, table.second)] == [200, 404]
    assert table.post(table.second, "orders", character=str(table.archer.pk), actions=[]).status_code == 404
    for url in ("/", table.campaign, table.hero, reverse("chronicle", args=[table.campaign.pk])):
        assert "Duel in the dark" not in table.read(table.second, url)
    assert table.told(table.second) == told


def test_others_pages_get_no_signal_from_a_scene_or_a_whisper(table, django_capture_on_commit_callbacks):
    apart, together, heard = table.scene(table.hero), table.scene(table.hero, table.archer), []
    seat = live.Seat(str(table.campaign.pk), str(table.second.pk), False)
    with live.listening([seat], live.Listener(lambda: heard.append(1), lambda: None)):
        with django_capture_on_commit_callbacks(execute=True):
            table.write(table.player, apart, "Alone.", table.hero)
            table.write(table.gm, together, "Psst.", whisper_to=[table.hero], awaits=[table.hero])
            table.write(table.player, together, "Yes?", table.hero, whisper_to=[])
        assert heard == []
        with django_capture_on_commit_callbacks(execute=True):
            table.write(table.gm, together, "Aloud.")
        assert heard


def test_rounds_read_as_part_of_the_story_and_an_undone_one_leaves_it(table, duel):
    table.write(table.gm, duel, "Steel is drawn.")
    table.attack(table.player, table.hero, table.foe, prose="I lunge.")
    table.write(table.gm, duel, "He laughs.")
    page = table.read(table.player, duel)
    assert page.index("Steel is drawn.") < page.index("I lunge.") < page.index("He laughs.")
    undo_round(table.gm, table.encounter, 1)
    assert "I lunge." not in table.read(table.player, duel)


def test_a_fighter_cannot_be_taken_out_of_the_cast(table, duel):
    with pytest.raises(Invalid, match="must leave that first"):
        reopen(table, duel, cast=[])


@pytest.mark.slow
def test_a_scenes_queries_do_not_grow_with_its_posts_and_rounds(table, duel):
    def queries():
        for _again in range(2):
            table.write(table.player, duel, f"Take {table.round}!", table.hero)
            table.write(table.gm, duel, f"Psst {table.round}", table.foe, whisper_to=[table.hero])
            table.resolve()
        browser = table.browser(table.player)
        browser.get(duel.get_absolute_url())
        with CaptureQueriesContext(connection) as made:
            browser.get(duel.get_absolute_url())
        return len(made)

    assert queries() == queries()


def test_the_gm_is_shown_a_newcomer_who_is_in_no_scene_and_adding_them_tells_them(table):
    scene, newcomer = (
        table.encounter.scene,
        accept_invitation(table.outsider, invite(table.gm, role=Role.PLAYER)),
    )
    late = table.create(newcomer, "Late")
    for page in (table.campaign, scene):
        assert "In no scene yet: Late." in table.read(table.gm, page)
    page = table.read(newcomer, scene)
    assert ("once the GM adds yours" in page, "whisper_to" in page) == (True, False)
    reopen(table, scene, cast=[table.hero.pk, table.archer.pk, late.pk])
    assert "In no scene yet" not in table.read(table.gm, scene)
    assert (table.told(newcomer), "scene.joined" in table.told(table.player)) == (["scene.joined"], False)


def test_a_guest_who_has_left_is_no_longer_named_as_a_reader(table):
    scene = table.scene(table.hero, guests=[table.second.pk])
    assert "Also read by" in table.read(table.player, scene)
    leave_campaign(table.second)
    assert "Also read by" not in table.read(table.player, scene)


def test_what_is_read_on_the_fights_page_is_read_in_its_scene_but_no_post_is_passed_over(table, duel):
    def unread_after(page):
        table.read(table.player, page)
        return next(one.unread for one in headings(table.player) if one.scene == duel)

    table.resolve()
    assert (unread_after("/"), unread_after(table.encounter)) == (2, 0)
    table.write(table.gm, duel, "He laughs.")
    table.resolve()
    assert (unread_after(table.encounter), unread_after(duel)) == (2, 0)
    end_fight(table.gm, table.encounter, table.round, {})
    assert (unread_after("/"), unread_after(table.encounter)) == (1, 0)


@pytest.mark.parametrize("keyed", [True, False])
def test_a_fights_page_reads_its_own_ending_and_not_that_of_a_namesake(table, keyed):
    scene, other = table.encounter.scene, table.namesake(table.encounter)
    table.read(table.player, scene)
    end_fight(table.gm, table.encounter, 1, {})
    if not keyed:  # as 0.2.0 wrote it
        ending = scene.entries.get(kind=ENDED.key)
        del ending.data["encounter"]
        ending.save()
    end_fight(table.gm, other, 1, {})
    table.read(table.player, table.encounter)
    assert [one.unread for one in headings(table.player) if one.scene == scene] == [1]


def test_each_of_the_cast_names_the_player_who_then_needs_no_invitation(table):
    boxes = SceneForm(table.gm, None)["cast"]
    players = {box.data["label"]: box.data["attrs"]["data-player"] for box in boxes}
    assert (players[table.hero.name], players[table.archer.name]) == (table.player.pk, table.second.pk)
