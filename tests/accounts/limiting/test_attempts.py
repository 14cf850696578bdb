"""Sign-in, sign-up and the password reset."""

from threading import BoundedSemaphore

import pytest
from django.contrib.auth import get_user

from accounts import mailing

pytestmark = pytest.mark.django_db

PASSWORD = "tres tristes tigres"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("url", "most"), [("/account/login/", 30), ("/account/signup/", 20), ("/account/password/reset/", 5)]
)
def test_too_many_attempts_get_a_translated_page_and_a_time_to_wait(client, url, most):
    def attempt():
        return client.post(url, {"email": "nobody@example.org"}, headers={"Accept-Language": "es"})

    assert 429 not in [attempt().status_code for _ in range(most)]
    refused = attempt()
    assert (refused.status_code, refused["Retry-After"]) == (429, "60")
    assert "Demasiados intentos" in refused.text


def test_five_wrong_passwords_shut_an_account_from_every_address_and_host_name(client, ana):
    for n in range(5):
        where = {"REMOTE_ADDR": f"192.0.2.{n}", "HTTP_HOST": f"localhost:800{n}"}
        assert client.post("/account/login/", {"login": "ana", "password": "no"}, **where).status_code == 200

    refused = client.post("/account/login/", {"login": "ANA", "password": PASSWORD})

    assert (refused.status_code, refused["Retry-After"]) == (429, "300")
    assert get_user(client).is_anonymous


def test_the_admin_checks_no_password_of_its_own(client, ana):
    type(ana).objects.update(is_staff=True, is_superuser=True)
    answer = client.post("/admin/login/", {"username": "ana", "password": PASSWORD})
    assert answer.url.startswith("/account/login/")
    assert get_user(client).is_anonymous


def test_a_stalled_mail_server_holds_no_request_and_only_so_many_messages(client, ana, smtp, monkeypatch):
    monkeypatch.setattr(mailing, "_room", BoundedSemaphore(2))
    smtp.answering.clear()
    for _ in range(3):
        answer = client.post("/account/password/reset/", {"email": ana.email}, HTTP_ACCEPT_LANGUAGE="es")
        assert answer.url == "/account/password/reset/done/"
    assert smtp.received == []

    smtp.answering.set()
    mailing.wait_until_sent()
    assert smtp.recipients == [ana.email] * 2
    assert "contraseña" in smtp.received[0]["Subject"]
