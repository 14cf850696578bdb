from functools import partial

import pytest
from django.contrib.sessions.models import Session
from django.urls import reverse

from accounts.models import User
from accounts.refusals import Conflict, Forbidden, Invalid
from campaign import live
from campaign.actions.campaigns import create_campaign
from campaign.actions.invitations import accept_invitation, invite
from campaign.actions.members import change_role, leave_campaign, remove_member
from campaign.actions.seats import appoint_gm, delete_account, refill_seat, take_gm_seat
from campaign.models import Campaign, Role
from combat.tasks import resolve_ready_rounds
from tests.support.racing import collide

FAREWELL = "/account/delete/"


def gms(table):
    return set(table.campaign.members.filter(role=Role.GM, removed=None))


def signed_in(table, member):
    member.user.set_password("a long password")
    member.user.save()
    return table.browser(member)


def test_a_second_gm_is_told_sees_the_secrets_and_keeps_their_character(table):
    url = reverse("appoint_gm", args=[table.campaign.pk, table.player.pk])
    assert "every secret" in table.read(table.gm, url)
    table.browser(table.gm).post(url)
    assert gms(table) == {table.gm, table.player}
    assert "member.gm" in table.told(table.player)
    assert table.lurker.name in table.read(table.player, table.encounter)
    assert table.fresh(table.hero).owner == table.player


def test_passing_the_campaign_takes_its_secrets_and_streams_from_the_old_gm(
    table, django_capture_on_commit_callbacks
):
    table.attack(table.gm, table.foe, table.hero, prose="SEALED-PROSE")
    signals, seat = [], live.Seat(str(table.campaign.pk), str(table.gm.pk), True)
    listener = live.Listener(partial(signals.append, "changed"), partial(signals.append, "ended"))
    with live.listening([seat], listener), django_capture_on_commit_callbacks(execute=True):
        appoint_gm(table.gm, table.player.pk, step_down=True)
    assert (gms(table), signals[0]) == ({table.player}, "ended")
    stream = table.browser(table.gm).get(reverse("campaign_stream", args=[table.campaign.pk]))
    assert not live.Seat.parse(stream[live.HEADER]).gm
    assert "SEALED-PROSE" not in table.read(table.gm, table.encounter)


def test_only_a_gm_appoints_and_only_someone_with_an_account(table):
    with pytest.raises(Forbidden):
        appoint_gm(table.player, table.player.pk)
    for seat in (table.gm, invite(table.gm, role=Role.PLAYER, name="Eva").seat):
        with pytest.raises(Invalid):
            appoint_gm(table.gm, seat.pk, step_down=True)


def test_the_last_gm_with_an_account_stays(table):
    appoint_gm(table.gm, table.player.pk)
    table.player.user.delete()
    for refused in (
        partial(change_role, table.gm, table.gm.pk, Role.PLAYER),
        partial(leave_campaign, table.gm),
    ):
        with pytest.raises(Invalid, match="without its GM"):
            refused()
    remove_member(table.gm, table.player.pk)
    assert gms(table) == {table.gm}


@pytest.mark.race
@pytest.mark.django_db(transaction=True)
def test_two_gms_who_step_down_together_leave_one(table):
    appoint_gm(table.gm, table.player.pk)
    route = f"/api/v1/campaigns/{table.campaign.pk}/members/{{}}/role/"
    answers = collide(
        *(partial(table.api(one).post, route.format(one.pk), {"role": "player"}) for one in gms(table))
    )
    assert (sorted(one.status_code for one in answers), len(gms(table))) == ([200, 400], 1)


def test_a_member_leaves_and_their_character_stays(table):
    table.browser(table.player).post(reverse("leave_campaign", args=[table.campaign.pk]))
    assert table.browser(table.player).get(table.campaign.get_absolute_url()).status_code == 404
    assert table.fresh(table.hero).owner is None


def test_a_deleted_account_leaves_its_posts_and_no_round_waits_for_it(table):
    table.rig()
    table.write(table.player, table.encounter.scene, "Onward!", table.hero)
    table.attack(table.second, table.archer, table.foe)
    browser = signed_in(table, table.player)
    table.browser(table.player)  # another device
    assert browser.post(FAREWELL, {"password": "wrong"}).status_code == 400
    sessions = Session.objects.count()
    assert browser.post(FAREWELL, {"password": "a long password"}).url == "/"
    assert not User.objects.filter(pk=table.player.user_id).exists()
    assert (Session.objects.count(), table.told(table.player)) == (sessions - 2, [])
    assert table.player.name in table.read(table.second, table.encounter.scene)
    resolve_ready_rounds()
    assert table.round == 2


def test_a_name_can_be_taken_off_posts_and_the_chronicle(table):
    table.write(table.player, table.encounter.scene, "Onward!", table.hero)
    appoint_gm(table.gm, table.player.pk)
    delete_account(table.player.user, {}, anonymous=True)
    for page in (table.encounter.scene, reverse("chronicle", args=[table.campaign.pk])):
        text = table.read(table.gm, page)
        assert ("Former member" in text, table.player.name in text) == (True, False)


def test_a_sole_gm_must_choose_a_successor_unless_nobody_is_there(table):
    empty = create_campaign(table.gm.user, name="Lonely", system="nsd20").campaign
    with pytest.raises(Conflict, match="Choose who"):
        delete_account(table.gm.user, {})
    browser, typed = signed_in(table, table.gm), {"password": "a long password"}
    assert browser.post(FAREWELL, typed).status_code == 400
    browser.post(FAREWELL, {**typed, f"heir_{table.campaign.pk}": table.second.pk})
    assert gms(table) == {table.second}
    assert Campaign.objects.get(pk=empty.pk).deleted


def test_a_player_takes_the_seat_of_a_gm_whose_user_was_deleted(table):
    with pytest.raises(Conflict):
        take_gm_seat(table.player)
    User.objects.filter(pk=table.gm.user_id).delete()
    assert "has no GM" in table.read(table.player, table.campaign)
    with pytest.raises(Forbidden):
        take_gm_seat(table.spectator)
    for who in (table.player, table.second):
        table.browser(who).post(reverse("take_gm_seat", args=[table.campaign.pk]))
    assert gms(table) == {table.player}


def test_a_newcomer_gets_an_orphaned_seats_characters_but_not_its_posts(table):
    post = table.write(table.player, table.encounter.scene, "Onward!", table.hero)
    with pytest.raises(Conflict):
        refill_seat(table.gm, table.player.pk)
    table.player.user.delete()
    newcomer = accept_invitation(table.outsider, refill_seat(table.gm, table.player.pk))
    post.refresh_from_db()
    assert (table.fresh(table.hero).owner, post.by.name) == (newcomer, table.player.name)
