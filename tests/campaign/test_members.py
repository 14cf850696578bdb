import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import User
from accounts.refusals import Conflict, Forbidden, Invalid
from campaign.actions.characters import hand_over, set_retired
from campaign.actions.invitations import accept_invitation, invite, revoke_invitation
from campaign.actions.members import change_role, remove_member
from campaign.models import Member, Role


def test_whoever_creates_a_campaign_is_its_gm(table):
    response = table.browser(table.outsider).post(
        reverse("new_campaign"), {"name": "Norte", "system": "nsd20"}
    )
    member = Member.objects.get(user=table.outsider)
    assert (member.role, member.campaign.name) == (Role.GM, "Norte")
    assert response.url == member.campaign.get_absolute_url()


def test_a_link_without_a_name_seats_everyone_who_uses_it(table):
    link = invite(table.gm, role=Role.PLAYER)
    seats = [accept_invitation(User.objects.create_user(name), link) for name in ("ana", "luis", "eva")]
    assert [(seat.name, seat.role) for seat in seats] == [(name, "player") for name in ("ana", "luis", "eva")]


def test_opening_a_link_changes_nothing_until_its_button_is_pressed(table):
    url, browser = invite(table.gm, role=Role.PLAYER).get_absolute_url(), table.browser(table.outsider)
    assert table.campaign.name in browser.get(url).text
    assert not Member.objects.filter(user=table.outsider).exists()
    assert browser.post(url).url == reverse("new_character", args=[table.campaign.pk])
    assert Member.objects.get(user=table.outsider).role == Role.PLAYER


def test_a_newcomer_who_needs_no_character_lands_on_the_campaign(table):
    seated = invite(table.gm, role=Role.PLAYER, name="Nuno")
    hand_over(table.gm, table.patient, seated.seat.pk)
    for name, link in (("nuno", seated), ("eva", invite(table.gm, role=Role.SPECTATOR))):
        browser = table.browser(User.objects.create_user(name))
        assert browser.post(link.get_absolute_url()).url == table.campaign.get_absolute_url()


def test_a_stranger_is_sent_to_sign_in_and_back(table):
    url = invite(table.gm, role=Role.PLAYER).get_absolute_url()
    assert Client().post(url).url == f"{reverse('account_login')}?next={url}"


def test_a_revoked_link_says_so_and_seats_nobody(table):
    link = invite(table.gm, role=Role.PLAYER)
    revoke_invitation(table.gm, link.pk)
    response = table.browser(table.outsider).post(link.get_absolute_url())
    assert response.status_code == 409
    assert "revoked" in response.text
    assert not Member.objects.filter(user=table.outsider).exists()


def test_a_character_handed_to_an_invitation_goes_to_whoever_takes_it_and_only_once(table):
    link = invite(table.gm, role=Role.PLAYER, name="Eva")
    hand_over(table.gm, table.patient, link.seat_id)
    member = accept_invitation(table.outsider, link)
    assert table.fresh(table.patient).owner == member
    with pytest.raises(Conflict):
        accept_invitation(User.objects.create_user("late"), link)


def test_a_spectator_who_takes_a_players_invitation_keeps_one_seat_and_gains_its_characters(table):
    link = invite(table.gm, role=Role.PLAYER, name="Eva")
    hand_over(table.gm, table.patient, link.seat_id)
    member = accept_invitation(table.spectator.user, link)
    assert (member.pk, member.role) == (table.spectator.pk, Role.PLAYER)
    assert table.fresh(table.patient).owner == member
    assert not table.campaign.members.filter(name="Eva", removed=None).exists()


def test_a_gm_who_tries_their_own_link_does_not_use_it_up(table):
    link = invite(table.gm, role=Role.PLAYER, name="Eva")
    assert accept_invitation(table.gm.user, link).role == Role.GM
    assert accept_invitation(table.outsider, link).pk == link.seat_id


def test_revoking_a_personal_link_frees_its_characters(table):
    link = invite(table.gm, role=Role.PLAYER, name="Eva")
    hand_over(table.gm, table.patient, link.seat_id)
    revoke_invitation(table.gm, link.pk)
    assert table.fresh(table.patient).owner is None


def test_a_removed_member_loses_the_campaign_and_leaves_their_character(table):
    remove_member(table.gm, table.player.pk)
    for thing in (table.campaign, table.hero, table.encounter):
        assert table.browser(table.player).get(thing.get_absolute_url()).status_code == 404
    assert table.fresh(table.hero).owner is None


def test_a_removed_member_needs_a_newer_link_to_come_back(table):
    old = invite(table.gm, role=Role.PLAYER)
    remove_member(table.gm, table.player.pk)
    with pytest.raises(Forbidden):
        accept_invitation(table.player.user, old)
    assert accept_invitation(table.player.user, invite(table.gm, role=Role.PLAYER)).pk == table.player.pk


def test_a_player_made_a_spectator_has_no_characters(table):
    change_role(table.gm, table.player.pk, Role.SPECTATOR)
    assert table.fresh(table.hero).owner is None
    with pytest.raises(Invalid):
        hand_over(table.gm, table.hero, table.player.pk)


def test_nobody_is_made_a_gm_by_a_link_or_a_role_and_the_gm_stays(table):
    for refused in (
        lambda: invite(table.gm, role=Role.GM),
        lambda: change_role(table.gm, table.player.pk, Role.GM),
        lambda: remove_member(table.gm, table.gm.pk),
    ):
        with pytest.raises(Invalid):
            refused()
    assert list(table.campaign.members.filter(role=Role.GM, removed=None)) == [table.gm]


def test_only_the_gm_runs_the_table(table):
    for refused in (
        lambda: invite(table.player, role=Role.PLAYER),
        lambda: remove_member(table.player, table.second.pk),
        lambda: change_role(table.spectator, table.spectator.pk, Role.PLAYER),
        lambda: hand_over(table.second, table.patient, table.player.pk),
        lambda: set_retired(table.second, table.patient, True),
    ):
        with pytest.raises(Forbidden, match="Only the GM"):
            refused()


def test_players_never_see_an_invitation_link(table):
    token = invite(table.gm, role=Role.PLAYER).token
    url = reverse("table", args=[table.campaign.pk])
    assert token in table.read(table.gm, url)
    assert token not in table.read(table.player, url)


def test_a_deleted_account_leaves_its_character_and_is_not_awaited(table):
    table.player.user.delete()
    assert table.battle().awaited() == [table.archer]
    assert "Ilduara" in table.read(table.gm, table.encounter)


def test_a_personal_link_names_the_characters_that_it_gives(table):
    link = invite(table.gm, role=Role.PLAYER, name="Ana")
    hand_over(table.gm, table.patient, link.seat_id)
    assert table.patient.name in Client().get(link.get_absolute_url()).text
