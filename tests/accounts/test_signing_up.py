import re
from html import unescape

import pytest

from accounts.models import User
from asalto import environment
from campaign.actions.deleting import delete_campaign
from campaign.actions.invitations import invite, revoke_invitation
from campaign.models import Role

NEWCOMER = {"username": "nuno", "email": "nuno@example.org", "password1": "tres tristes tigres"}


def links_to_sign_up(page):
    return [unescape(one) for one in re.findall(r'href="(/account/signup/[^"]*)"', page.text)]


def signs_up(client, **more):
    answer = client.post("/account/signup/", {**NEWCOMER, **more})
    made = User.objects.filter(username="nuno").exists()
    assert answer.status_code == (302 if made else 403)
    return made


@pytest.mark.parametrize(("mode", "says"), [("invitation", "Ask your GM"), ("closed", "ask whoever runs it")])
def test_a_stranger_is_told_how_to_get_an_account_and_offered_no_form(client, db, settings, mode, says):
    settings.SIGNUP = mode
    for url in ("/", "/account/login/", "/account/signup/", "/account/password/reset/"):
        page = client.get(url, headers={"Accept-Language": "en"})
        assert not links_to_sign_up(page)
        assert (says in page.text) == ("reset" not in url)
    assert not signs_up(client)


def test_an_invitation_leads_to_an_account_from_its_page_and_from_the_sign_in(client, table, settings):
    settings.SIGNUP = "invitation"
    link = invite(table.gm, role=Role.PLAYER).get_absolute_url()
    for page in (client.get(link), client.get("/account/login/", {"next": link})):
        assert f'name="next" value="{link}"' in client.get(links_to_sign_up(page)[0]).text
    assert signs_up(client, next=link)


def test_only_an_open_invitation_to_a_standing_campaign_counts(client, table, settings):
    settings.SIGNUP = "invitation"
    revoked, good = (invite(table.gm, role=Role.PLAYER) for _ in range(2))
    revoke_invitation(table.gm, revoked.pk)
    for link in (revoked.get_absolute_url(), "/join/guess/", "/", "/nowhere/", "http://[", "\x00"):
        assert not signs_up(client, next=link)
    delete_campaign(table.gm)
    assert not signs_up(client, next=good.get_absolute_url())


def test_a_closed_site_takes_no_invitation_but_its_operator_makes_accounts(client, table, settings):
    settings.SIGNUP = "closed"
    link = invite(table.gm, role=Role.PLAYER).get_absolute_url()
    assert not links_to_sign_up(client.get(link))
    assert not signs_up(client, next=link)

    password = NEWCOMER["password1"]
    admin = table.browser(User.objects.create_superuser("operator"))
    admin.post("/admin/accounts/user/add/", {**NEWCOMER, "password2": password, "usable_password": "true"})
    assert client.post("/account/login/", {"login": "nuno", "password": password, "next": link}).url == link


def test_a_misspelled_mode_stops_the_site_rather_than_opening_it(monkeypatch):
    monkeypatch.setenv("ASALTO_SIGNUP", "invite")
    with pytest.raises(environment.BadSetting, match="one of open, closed"):
        environment.choice("ASALTO_SIGNUP", ["open", "closed"], "open")
