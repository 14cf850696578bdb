import pytest
from django.urls import reverse

from accounts.refusals import Forbidden, Invalid
from campaign.actions.characters import hand_over
from campaign.actions.seats import appoint_gm
from story.actions.scenes import edit_scene
from story.feed import PER_PAGE
from story.unread import headings
from tests.support.forms import submit


@pytest.fixture
def scene(table):
    return table.scene(table.hero, table.archer)


def send(table, who, scene, **fields):
    return submit(table.browser(who).get(scene.get_absolute_url()), "voice", fields)


def heading(who, scene):
    return next(one for one in headings(who) if one.scene == scene)


def test_a_player_writes_as_their_character_in_markdown_and_html_stays_text(table, scene):
    send(table, table.player, scene, text="I **run**. <script>alert(1)</script>")
    assert scene.posts.get().speaker == table.hero.name
    assert "I <strong>run</strong>. &lt;script&gt;" in table.read(table.second, scene)


def test_the_gm_speaks_as_anyone_without_a_sheet(table, scene):
    refused = send(table, table.gm, scene, voice="name", text="Last orders!")
    assert (refused.status_code, "Last orders!" in refused.text) == (400, True)
    send(table, table.gm, scene, voice="name", name="The innkeeper", text="Last orders!")
    assert "The innkeeper" in table.read(table.player, scene)
    assert '<option value="The innkeeper">' in table.read(table.gm, scene)


def test_nobody_speaks_in_anothers_voice_and_a_hidden_npc_not_at_all(table, scene):
    for who, character in ((table.player, table.archer), (table.player, table.foe), (table.gm, table.lurker)):
        with pytest.raises(Invalid, match="cannot speak as"):
            table.write(who, scene, "Boo.", character)


def test_spectators_and_finished_scenes_take_no_posts_and_the_text_is_kept(table, scene):
    page = table.browser(table.player).get(scene.get_absolute_url())
    edit_scene(table.gm, scene, version=1, title="Done", cast=[table.hero.pk], public=True, finished=True)
    refused = submit(page, "voice", {"text": "One more thing."})
    assert (refused.status_code, "One more thing." in refused.text) == (403, True)
    with pytest.raises(Forbidden):
        table.write(table.spectator, table.scene(public=True), "Hello")


def test_a_second_tap_posts_once(table, scene):
    for _tap in range(2):
        send(table, table.player, scene, text="Once.")
    assert scene.posts.count() == 1


def test_a_whisper_follows_its_character_to_a_new_player(table, scene):
    send(table, table.gm, scene, text="The key is under the stone.", whisper_to=[table.hero.pk])
    send(table, table.player, scene, text="I pocket it.", whisper_to=["gm"])

    def hears(who):
        page = table.read(who, scene)
        return [text in page for text in ("under the stone", "I pocket it")]

    assert [hears(one) for one in (table.gm, table.player, table.second)] == [
        [True] * 2,
        [True] * 2,
        [False] * 2,
    ]
    assert (heading(table.second, scene).unread, "post.whispered" in table.told(table.second)) == (0, False)
    hand_over(table.gm, table.hero, table.second.pk)
    hand_over(table.gm, table.archer, table.player.pk)
    assert [hears(one) for one in (table.player, table.second)] == [[False] * 2, [True] * 2]


def test_an_edit_is_marked_and_the_second_of_two_editors_keeps_their_text(table, scene):
    post = table.write(table.player, scene, "I run.", table.hero)
    url = reverse("edit_post", args=[scene.pk, post.pk])
    assert table.browser(table.second).get(url).status_code == 403
    own, gms = table.browser(table.player).get(url), table.browser(table.gm).get(url)
    submit(gms, "text", {"text": "I walk."})
    late = submit(own, "text", {"text": "I fly."})
    assert (late.status_code, "I fly." in late.text) == (409, True)
    assert f"edited by {table.gm.name}" in table.read(table.second, scene)


@pytest.mark.slow
def test_a_scene_opens_at_the_first_unread_post_and_keeps_its_marks_as_it_updates(table, scene):
    for number in range(PER_PAGE + 2):
        table.write(table.gm, scene, f"Post {number}.")
    assert (heading(table.player, scene).unread, heading(table.gm, scene).unread) == (PER_PAGE + 2, 0)
    assert "Post 0." in table.read(table.player, scene)
    assert heading(table.player, scene).unread == 2
    page = table.browser(table.player).get(scene.get_absolute_url())
    assert page.text.count("tale unread") == 2
    assert table.read(table.player, page.context["live_url"]).count("tale unread") == 2
    again = table.read(table.player, scene)
    assert ("tale unread" in again, f"Post {PER_PAGE + 1}." in again) == (False, True)


def test_a_link_to_a_post_leads_to_its_page_for_each_reader(table, scene):
    for number in range(PER_PAGE):
        table.write(table.gm, scene, f"Psst {number}.", whisper_to=[table.hero])
    url = table.write(table.gm, scene, "Aloud.").get_absolute_url()
    assert "?page=2#" in table.browser(table.player).get(url).url
    assert "?page=1#" in table.browser(table.second).get(url).url


def test_a_reply_is_awaited_until_it_comes_in_character_or_is_waived(table, scene):
    send(table, table.gm, scene, text="What do you do?", awaits=[table.hero.pk, table.archer.pk])
    assert "Your reply is awaited" in table.read(table.player, "/")
    table.write(table.player, scene, "Back in an hour.")
    assert "post.awaits" in table.asked(table.player)
    table.write(table.player, scene, "I knock.", table.hero, awaits=[None])
    assert [heading(one, scene).cued for one in (table.player, table.second, table.gm)] == [False, True, True]
    table.browser(table.second).post(reverse("pass_turn", args=[scene.pk]))
    table.write(table.gm, scene, "It opens.")
    assert [heading(one, scene).cued for one in (table.second, table.gm)] == [False, False]
    asked = {kind for one in (table.player, table.second, table.gm) for kind in table.asked(one)}
    assert not asked & {"post.awaits", "post.awaits_gm"}


def test_a_whisper_cannot_await_someone_who_does_not_hear_it(table, scene):
    refused = send(table, table.gm, scene, text="Psst.", whisper_to=[table.hero.pk], awaits=[table.archer.pk])
    assert (refused.status_code, "Only those who can read" in refused.text) == (400, True)


def test_a_notice_says_whose_reply_is_awaited_and_is_as_secret_as_its_post(table, scene):
    table.write(table.gm, scene, "Psst.", whisper_to=[table.hero], awaits=[table.hero])
    awaits, steps = (
        f"awaits a reply from {table.hero.name} in",
        reverse("chronicle", args=[table.campaign.pk]),
    )
    assert awaits in table.read(table.player, reverse("inbox"))
    assert awaits not in table.read(table.player, steps) + table.read(table.second, f"{steps}?steps=on")


def test_a_gms_whispers_do_not_cling_to_the_character_that_they_kept(table, scene):
    appoint_gm(table.gm, table.player.pk)
    table.player.refresh_from_db()
    whisper = table.write(table.player, scene, "He is the traitor.", whisper_to=[table.archer])
    assert list(whisper.entry.hearers.all()) == [table.archer]


def test_an_aside_to_the_gm_is_not_marked_as_whispered_to_its_own_writer(table, scene):
    table.write(table.player, scene, "A question.", whisper_to=[])
    assert "Whispered to the GM" in table.read(table.player, scene)
