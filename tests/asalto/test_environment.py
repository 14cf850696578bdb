import stat
from functools import partial

import pytest

from asalto import environment
from asalto.datadir import secret_key
from tests.support.ports import free_port
from tests.support.racing import race

pytestmark = pytest.mark.sqlite


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("ASALTO_DEBUG", "perhaps"),
        ("ASALTO_URL", "example.org"),
        ("ASALTO_URL", "https://example.org/asalto"),
        ("DATABASE_URL", "mysql://ana:hunter2@localhost/asalto"),
        ("DATABASE_URL", "postgres://ana:hunter2@localhost:port/asalto"),
        ("ASALTO_WEBHOOK_NETWORKS", "192.168.1.0/24, the-attic"),
        ("DATABASE_URL", "sqlite://"),
        ("EMAIL_URL", "smtp://"),
        ("REDIS_URL", "localhost:6379"),
        ("ASALTO_CORS_ORIGINS", "https://ana:hunter2@example.org"),
    ],
)
def test_a_bad_setting_is_named_without_a_traceback_or_its_password(unstarted_site, name, value):
    unstarted_site.env[name] = value
    done = unstarted_site.run("demo")

    assert done.returncode == 1
    assert done.stderr.startswith(f"asalto: {name} ")
    assert "hunter2" not in done.stderr


def test_a_data_directory_that_is_a_file_is_refused(unstarted_site):
    unstarted_site.data_dir.touch()
    assert unstarted_site.run("demo").stderr.startswith(
        f"asalto: Cannot keep data in {unstarted_site.data_dir}"
    )


def test_a_damaged_database_is_named(unstarted_site):
    unstarted_site.data_dir.mkdir()
    (unstarted_site.data_dir / "asalto.sqlite3").write_text("not a database " * 100)
    assert unstarted_site.run("demo").stderr.startswith("asalto: Cannot use the database")


def test_a_database_that_is_down_is_named(unstarted_site):
    unstarted_site.env["DATABASE_URL"] = f"postgres://ana@127.0.0.1:{free_port()}/asalto"
    assert unstarted_site.run("demo").stderr.startswith("asalto: Cannot use the database asalto: connection")


def test_starts_that_race_agree_on_one_private_secret_key(tmp_path):
    keys = race(*[partial(secret_key, tmp_path)] * 8)

    assert set(keys) == {secret_key(tmp_path)}
    assert len(keys[0]) >= 50
    assert [stat.S_IMODE(file.stat().st_mode) for file in tmp_path.iterdir()] == [0o600]


def test_a_mail_url_gives_the_server_its_login_and_the_usual_port(monkeypatch):
    monkeypatch.setenv("EMAIL_URL", "smtp+tls://ana:p%40ss@mail.example.org")
    expected = {
        "EMAIL_BACKEND": "django.core.mail.backends.smtp.EmailBackend",
        "EMAIL_HOST": "mail.example.org",
        "EMAIL_PORT": 587,
        "EMAIL_HOST_PASSWORD": "p@ss",
        "EMAIL_USE_TLS": True,
    }
    assert environment.mail_server().items() >= expected.items()


def test_behind_an_https_proxy_forms_work_and_cookies_are_secure(unstarted_site):
    unstarted_site.env["ASALTO_URL"] = "https://asalto.example.org"
    unstarted_site.start()
    proxied = {"Host": "asalto.example.org", "X-Forwarded-Proto": "https"}

    page = unstarted_site.request("/account/login/", headers=proxied)
    cookie = page.headers["Set-Cookie"].split(";")[0]
    form = {"Origin": "https://asalto.example.org", "Cookie": cookie, "X-CSRFToken": cookie.split("=")[1]}

    assert "Secure" in page.headers["Set-Cookie"]
    assert "Strict-Transport-Security" in page.headers
    assert unstarted_site.request("/language/", method="POST", headers=proxied | form).status == 302
