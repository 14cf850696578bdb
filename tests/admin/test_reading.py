import pytest
from bs4 import BeautifulSoup
from django.apps import apps
from django.contrib import admin
from django.contrib.auth.models import Group, Permission
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from knox.models import AuthToken

from accounts.models import StoredAnswer, User
from accounts.tokens import issue_token
from asalto.admin.deleting import Deleting
from asalto.admin.links import address
from asalto.cli import main
from campaign.actions.invitations import invite
from campaign.models import Campaign, Character, Invitation, Role
from combat.models import Encounter
from tests.support.archives import live_in
from tests.support.forms import submit
from webhooks.actions.keeping import add_webhook, send_test

MODELS = [model for model in admin.site._registry if model is not Group]


def plant_secrets(table):
    issue_token(table.player.user)
    token = AuthToken.objects.filter(user=table.player.user).first()
    StoredAnswer.objects.create(user=table.gm.user, key="k", fingerprint="f", body="a-stored-body")
    link = invite(table.gm, role=Role.PLAYER).token
    webhook = add_webhook(table.gm, url="http://127.0.0.1/a-channels-key", language="en")
    send_test(table.gm, webhook.pk)
    return [
        "a-channels-key",
        webhook.secret,
        table.campaign.secret,
        table.encounter.secret,
        link,
        token.digest,
        token.token_key,
        "a-stored-body",
    ]


def test_every_model_of_ours_is_in_the_admin():
    missing = {one._meta.label for one in apps.get_models() if not admin.site.is_registered(one)}
    assert missing == {
        "account.EmailConfirmation",
        "admin.LogEntry",
        "auth.Permission",
        "contenttypes.ContentType",
        "sessions.Session",
    }


@pytest.mark.slow
def test_every_model_is_listed_searched_filtered_and_shown_without_secrets(table, keeper, monkeypatch):
    monkeypatch.setattr(admin.site, "enable_nav_sidebar", False)  # the same on every page, and slow
    secrets = plant_secrets(live_in(table))

    def read(url):
        response = keeper.get(url)
        assert response.status_code == 200, url
        assert not [one for one in secrets if one in response.text], url
        assert "<style" not in response.text
        return response

    for model in MODELS:
        listing = address(model, "changelist")
        with CaptureQueriesContext(connection) as queries:
            found = read(listing).context["cl"]
        assert len(queries) <= 9, model
        assert not any("BEGIN" in one["sql"] or "SAVEPOINT" in one["sql"] for one in queries)
        picked = [list(spec.choices(found))[-1]["query_string"][1:] for spec in found.filter_specs]
        read(f"{listing}?q=a&{'&'.join(picked)}")
        if found.search_fields:
            for secret in secrets:
                assert not found.model_admin.get_search_results(None, model.objects.all(), secret)[0]
        if found.result_list and model is not AuthToken:
            read(address(found.result_list[0]))


def test_a_row_links_to_the_rows_that_point_to_it(table, keeper):
    page = BeautifulSoup(keeper.get(address(table.hero)).text, "html.parser")
    links = {one.text: one["href"] for one in page.select(".relatives a")}

    assert set(keeper.get(links["Weapons"]).context["cl"].result_list) == set(table.hero.weapons.all())
    assert {keeper.get(one).status_code for one in links.values()} == {200}
    found = keeper.get(address(Character, "changelist"), {"q": table.hero.pk}).context["cl"]
    assert list(found.result_list) == [table.hero]


def test_no_address_spells_out_a_secret(table, keeper):
    plant_secrets(table)
    for model, lookup in [
        (Campaign, "secret__startswith"),
        (Encounter, "secret__gte"),
        (Character, "campaign__secret__startswith"),
        (Invitation, "token__regex"),
        (AuthToken, "digest__gte"),
        (AuthToken, "pk__gte"),
        (StoredAnswer, "body__contains"),
        (User, "password__gte"),
    ]:
        assert keeper.get(address(model, "changelist"), {lookup: "a"}).status_code == 400, lookup
    kind, invitation = ContentType.objects.get_for_model(Invitation), Invitation.objects.first()
    assert keeper.get(f"/admin/r/{kind.pk}/{invitation.pk}/").status_code == 404
    assert keeper.get(address(AuthToken.objects.first())).status_code == 404


@pytest.mark.slow
def test_the_rest_cannot_be_written_even_by_post(table, keeper):
    plant_secrets(table)
    for model in (one for one in MODELS if not isinstance(admin.site._registry[one], Deleting)):
        count = model.objects.count()
        assert keeper.post(address(model, "add")).status_code == 403
        for row in model.objects.all()[:1]:
            assert keeper.post(address(row), {"name": "x"}).status_code == 403
            assert keeper.post(address(row, "delete"), {"post": "yes"}).status_code == 403
            bulk = {"action": "delete_selected", "_selected_action": row.pk, "post": "yes"}
            keeper.post(address(model, "changelist"), bulk)
        assert model.objects.count() == count


def test_staff_have_only_their_permissions(table, keeper):
    clerk = User.objects.create_user("clerk", is_staff=True)
    clerk.user_permissions.set(Permission.objects.filter(codename__in=["view_character", "change_user"]))
    browser, boss = table.browser(clerk), User.objects.get(username="keeper")

    assert 'name="_save"' not in table.read(clerk, address(table.hero))
    for page in ("change", "condition", "delete", "restore"):
        assert browser.post(address(table.hero, page), {"name": "x"}).status_code == 403
    for url in (
        address(table.campaign),
        address(Character, "add"),
        f"/admin/accounts/user/{boss.pk}/password/",
    ):
        assert browser.get(url).status_code == 403
    assert submit(browser.get(address(table.outsider)), "username", {"is_superuser": "on"}).status_code == 302
    assert not User.objects.get(pk=table.outsider.pk).is_superuser


def test_only_the_sites_own_pages_check_a_password(table, keeper):
    User.objects.create_superuser("warden", password="seven crows")
    visitor = Client()
    refused = visitor.post("/admin/login/", {"username": "warden", "password": "seven crows"})

    assert refused.url == "/account/login/?next=/admin/"
    assert "_auth_user_id" not in visitor.session
    assert keeper.post("/admin/password_change/").url == "/account/password/change/"
    assert table.browser(table.gm).get("/admin/", follow=True).status_code == 403


def test_a_command_makes_and_unmakes_an_operator(table, capsys, monkeypatch):
    monkeypatch.setattr("asalto.startup.load_and_migrate", lambda: None)  # the tests' database is ready
    monkeypatch.setattr("signal.signal", lambda *_: None)
    browser, name = table.browser(table.outsider), table.outsider.username

    assert main(["operator", name.upper()]) == 0
    assert browser.get(address(Campaign, "changelist")).status_code == 200
    assert main(["operator", name, "--revoke"]) == 0
    assert browser.get(address(Campaign, "changelist")).status_code == 302
    assert main(["operator", "nobody"]) == 2
    assert "Sign up" in capsys.readouterr().err
