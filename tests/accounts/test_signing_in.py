import re
from functools import partial
from html import unescape

import pytest
from django.contrib.auth import get_user
from django.test import Client

from accounts.mailing import wait_until_sent
from accounts.models import User
from tests.support.ports import free_port
from tests.support.racing import race

pytestmark = pytest.mark.django_db

PASSWORD = "tres tristes tigres"
NEW_PASSWORD = "comen trigo en un trigal"
NEWCOMER = {"username": "Íñigo", "email": "inigo@example.org", "password1": PASSWORD}


def test_signing_up_signs_in_and_goes_on_to_where_the_visitor_was_heading(client, mailoutbox):
    sign_in = client.get("/account/login/?next=/invited/")
    sign_up = client.get(unescape(re.search(r'href="(/account/signup/[^"]*)"', sign_in.text)[1]))
    destination = re.search(r'name="next" value="([^"]*)"', sign_up.text)[1]

    response = client.post("/account/signup/", {**NEWCOMER, "next": destination})

    assert response.url == "/invited/"
    assert get_user(client).username == "Íñigo"
    assert mailoutbox == []


@pytest.mark.parametrize(
    ("field", "value"),
    [("username", "ANA"), ("email", "Ana@example.org"), ("email", "ana"), ("password1", "password")],
)
def test_a_taken_name_a_bad_email_or_a_weak_password_is_refused(client, ana, field, value):
    response = client.post("/account/signup/", {**NEWCOMER, field: value})

    assert list(response.context["form"].errors) == [field]
    assert User.objects.count() == 1


@pytest.mark.race
@pytest.mark.django_db(transaction=True)
def test_a_double_click_on_sign_up_makes_one_account(settings):
    # The real hasher is slow enough for both requests to find the name free.
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.PBKDF2PasswordHasher"]
    answers = race(*(partial(Client().post, "/account/signup/", NEWCOMER) for _ in range(2)))

    assert sorted(each.status_code for each in answers) == [200, 302]
    assert User.objects.count() == 1


@pytest.mark.parametrize("login", ["ana", "Ana", "ana@example.org"])
def test_signing_in_takes_a_username_or_an_email_and_stays_on_the_site(client, ana, login):
    form = {"login": login, "password": PASSWORD, "next": "https://example.org/"}

    assert client.post("/account/login/", form).url == "/"
    assert get_user(client) == ana


def test_a_wrong_password_does_not_sign_in(client, ana):
    assert "not correct" in client.post("/account/login/", {"login": "ana", "password": "no"}).text
    assert get_user(client).is_anonymous


def test_a_deactivated_user_is_told_so_on_a_page_of_the_site(client, ana):
    User.objects.update(is_active=False)
    response = client.post("/account/login/", {"login": "ana", "password": PASSWORD}, follow=True)

    assert "inactive" in response.text
    assert "base.html" in [template.name for template in response.templates]


def test_only_a_post_signs_out(client, ana):
    client.force_login(ana)
    client.get("/account/logout/")
    assert get_user(client) == ana
    client.post("/account/logout/")
    assert get_user(client).is_anonymous


def test_a_reset_link_sets_a_new_password_once(client, ana, mailoutbox):
    client.post("/account/password/reset/", {"email": ana.email})
    wait_until_sent()
    link = re.search(r"http://\S+", mailoutbox[0].body)[0]

    client.post(client.get(link).url, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})

    assert get_user(client).check_password(NEW_PASSWORD)
    assert "already been used" in client.get(link, follow=True).text


@pytest.mark.parametrize(("has_server", "promise"), [(True, "on its way"), (False, "whoever runs the site")])
def test_the_reset_page_says_where_the_link_really_went(client, ana, settings, has_server, promise):
    settings.HAS_MAIL_SERVER = has_server
    assert promise in client.post("/account/password/reset/", {"email": ana.email}, follow=True).text
    wait_until_sent()


def test_a_reset_for_an_unknown_email_sends_nothing(client, mailoutbox):
    response = client.post("/account/password/reset/", {"email": "nobody@example.org"})
    wait_until_sent()
    assert (response.url, mailoutbox) == ("/account/password/reset/done/", [])


def test_a_mail_server_that_is_down_is_logged_and_gives_no_account_away(client, ana, settings, caplog):
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", free_port()

    response = client.post("/account/password/reset/", {"email": ana.email}, follow=True)

    wait_until_sent()

    assert response.redirect_chain == [("/account/password/reset/done/", 302)]
    assert not response.context["messages"]
    assert "mail server" in caplog.text
