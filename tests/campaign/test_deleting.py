from datetime import timedelta

import pytest
import time_machine
from django.core.files.base import ContentFile
from django.http import Http404
from django.urls import reverse
from django.utils import timezone

from accounts.refusals import Conflict, Forbidden, Invalid
from campaign.actions import deleting
from campaign.actions.invitations import accept_invitation, invite
from campaign.bin import bin_of
from campaign.models import Campaign, Role
from campaign.tasks import purge_the_bins
from combat.actions.fights import end_fight, enlist
from combat.actions.staging import withdraw
from combat.actions.undoing import undo_round
from combat.tasks import resolve_ready_rounds
from healing.actions.clock import advance_clock
from healing.actions.pace import set_pace
from healing.tasks import advance_paced_clocks
from notify.inbox import Inbox
from story.models import Post
from tests.support.crawling import everything


def later(**span):
    return time_machine.travel(timezone.now() + timedelta(**span))


def end(table):
    end_fight(table.gm, table.encounter, table.round, {})


def press(table, who, route, *rows):
    return table.browser(who).post(reverse(route, args=[row.pk for row in rows]))


def test_a_player_deletes_their_character_and_gets_it_back_as_it_was(table):
    owner = table.patient.owner
    before = table.api(table.gm).get(f"/api/v1/characters/{table.patient.pk}/").json()
    press(table, owner, "delete_character", table.patient)
    assert table.browser(table.gm).get(table.patient.get_absolute_url()).status_code == 404
    assert table.patient.name not in table.read(table.gm, reverse("infirmary", args=[table.campaign.pk]))
    assert f"Deleted by {owner.name}" in table.read(owner, reverse("bin", args=[table.campaign.pk]))
    advance_clock(table.gm, days=3)
    press(table, owner, "restore_character", table.campaign, table.patient)
    assert table.fresh(table.patient).condition == table.patient.condition
    assert table.api(table.gm).get(f"/api/v1/characters/{table.patient.pk}/").json() == before


def test_nobody_else_deletes_sees_or_restores_it(table):
    other = table.player if table.patient.owner == table.second else table.second
    with pytest.raises(Forbidden):
        deleting.delete_character(other, table.patient)
    deleting.delete_character(table.gm, table.patient)
    assert bin_of(other) == []
    assert press(table, other, "restore_character", table.campaign, table.patient).status_code == 404


def test_a_fighter_and_the_scene_of_a_running_fight_cannot_be_deleted(table):
    with pytest.raises(Conflict, match="is in a fight"):
        deleting.delete_character(table.gm, table.hero)
    with pytest.raises(Conflict, match="End it first"):
        deleting.delete_scene(table.gm, table.encounter.scene)


def test_a_deleted_character_is_neither_enlisted_nor_brought_back_by_an_undo(table):
    table.rig()
    table.resolve()
    withdraw(table.gm, table.encounter, 2, table.thug.pk)
    deleting.delete_character(table.gm, table.thug)
    with pytest.raises(Invalid):
        enlist(table.campaign, [table.thug.key])
    with pytest.raises(Conflict, match="since been deleted"):
        undo_round(table.gm, table.encounter, 1, confirm=True)


@pytest.mark.slow
def test_the_story_keeps_its_names_and_its_secrets_after_the_purge(table):
    table.rig()
    table.set_sheet(table.foe, {"notes": "NPC-NOTES"}, max_res=7919)
    table.attack(table.player, table.hero, table.foe, prose="HERO-PROSE")
    table.write(table.player, table.encounter.scene, "HERO-POST", table.hero)
    table.resolve()
    table.attack(table.player, table.hero, table.foe)
    end(table)
    played = table.encounter.last_resolved()
    copy = f"/api/v1/encounters/{table.encounter.pk}/rounds/1/copy/"
    before = table.api(table.second).get(copy).json()["markdown"]
    for one in (table.hero, table.foe, table.lurker):
        deleting.delete_character(table.gm, one)
    with later(days=31):
        purge_the_bins()
        foe = table.fresh(table.foe)
        assert (foe.sheet, foe.notes, foe.weapons.count(), bin_of(table.gm)) == ({}, "", 0, [])
        assert table.api(table.second).get(copy).json()["markdown"] == before
        assert "HERO-PROSE" in table.read(table.second, played)
        assert "HERO-POST" in table.read(table.second, table.encounter.scene)
        seen = " ".join(everything(table, table.second).values())
        assert table.lurker.name not in seen
        assert "/7919" not in seen


@pytest.mark.parametrize("table", ["edad_de_piedra", "valle"], indirect=True)
def test_a_past_fight_reads_in_any_rule_set_without_its_fighters(table):
    table.resolve()
    end(table)
    for one in (table.hero, table.foe):
        deleting.delete_character(table.gm, one)
    with later(days=31):
        purge_the_bins()
        assert table.hero.name in table.read(table.gm, table.encounter)


def test_a_scene_goes_with_its_posts_fights_and_notices_and_comes_back_with_them(table):
    scene = table.encounter.scene
    table.write(table.gm, scene, "Mist.", awaits=[table.hero])
    end(table)
    press(table, table.gm, "delete_scene", scene)
    for gone in (scene, table.encounter):
        assert table.browser(table.gm).get(gone.get_absolute_url()).status_code == 404
    assert not Inbox(table.player.user).notices.filter(entry__scene=scene).exists()
    assert bin_of(table.player) == []
    assert f"Deleted by {table.gm.name}" in table.read(table.gm, reverse("bin", args=[table.campaign.pk]))
    press(table, table.gm, "restore_scene", table.campaign, scene)
    assert "Mist." in table.read(table.player, scene)
    assert Inbox(table.player.user).notices.filter(entry__scene=scene).exists()


def test_the_purge_takes_only_what_is_past_thirty_days(table):
    scene = table.scene(table.hero)
    post = table.write(table.gm, scene, "Mist.")
    deleting.delete_scene(table.gm, scene)
    with later(days=29):
        purge_the_bins()
        assert [one.row for one in bin_of(table.gm)] == [scene]
    with later(days=31):
        with pytest.raises(Http404):
            deleting.restore_scene(table.gm, scene.pk)
        purge_the_bins()
    assert not Post.objects.filter(pk=post.pk).exists()


@pytest.mark.slow
def test_a_deleted_campaign_answers_nobody_and_tells_its_members(table):
    link = invite(table.gm, role=Role.PLAYER)
    assert press(table, table.player, "delete_campaign", table.campaign).status_code == 403
    press(table, table.gm, "delete_campaign", table.campaign)
    pages = everything(table, table.gm, about="campaign_id")
    assert not any(table.hero.name in text for text in pages.values())
    assert table.browser(table.outsider).get(link.get_absolute_url()).status_code == 404
    with pytest.raises(Http404):
        accept_invitation(table.outsider, link)
    assert [one.entry.kind for one in Inbox(table.player.user).unread] == ["campaign.deleted"]
    assert "deleted the campaign" in table.read(table.player, reverse("inbox"))
    restore = reverse("restore_campaign", args=[table.campaign.pk])
    assert (restore in table.read(table.gm, "/"), restore in table.read(table.player, "/")) == (True, False)
    assert table.browser(table.player).post(restore).status_code == 403
    table.browser(table.gm).post(restore)
    assert table.hero.name in table.read(table.player, table.campaign)


def test_a_restored_round_has_the_time_that_it_had_left(table):
    table.set_tempo(deadline_hours=48, deadline_time=None, skips_weekends=False)
    deleting.delete_campaign(table.gm)
    with later(days=20):
        resolve_ready_rounds()
        deleting.restore_campaign(table.gm)
        resolve_ready_rounds()
        round_ = table.battle().round
        assert round_.number == 1
        assert timedelta(hours=47) < round_.deadline - timezone.now() <= timedelta(hours=48)


def test_a_pace_stands_still_in_the_bin_and_goes_on_afterward(table):
    end(table)
    set_pace(table.gm, hours_a_day=24)
    deleting.delete_campaign(table.gm)
    stopped = Campaign.objects.get(pk=table.campaign.pk).now()
    with later(days=20):
        advance_paced_clocks()
        deleting.restore_campaign(table.gm)
        with later(days=1):
            advance_paced_clocks()
    assert round((Campaign.objects.get(pk=table.campaign.pk).game_time - stopped) / 3600) == 24


def test_a_purged_campaign_takes_its_files(table, settings, tmp_path, django_capture_on_commit_callbacks):
    settings.MEDIA_ROOT = tmp_path
    file = table.campaign.pictures.create(file=ContentFile(b"x", "map.png"), width=1, height=1, size=1).file
    deleting.delete_campaign(table.gm)
    with later(days=31), django_capture_on_commit_callbacks(execute=True):
        purge_the_bins()
    assert not Campaign.objects.filter(pk=table.campaign.pk).exists()
    assert not file.storage.exists(file.name)


def test_the_api_deletes_lists_and_restores(table):
    api, campaign = table.api(table.gm), f"/api/v1/campaigns/{table.campaign.pk}"
    for kind, row in (("character", table.patient), ("scene", table.scene(table.hero))):
        assert api.post(f"/api/v1/{kind}s/{row.pk}/delete/").status_code == 200
        assert [(one["kind"], one["name"]) for one in api.get(f"{campaign}/bin/").json()] == [
            (kind, str(row))
        ]
        assert api.post(f"/api/v1/{kind}s/{row.pk}/restore/").status_code == 200
    assert api.post(f"{campaign}/delete/").json()["by"] == table.gm.name
    assert api.get(f"{campaign}/").status_code == 404
    assert api.post(f"{campaign}/restore/").json()["name"] == table.campaign.name
