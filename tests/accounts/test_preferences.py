import pytest

from accounts.models import Mailing, User


@pytest.fixture
def ana(db, client):
    user = User.objects.create_user("ana")
    client.force_login(user)
    return lambda: User.objects.get(pk=user.pk)


def test_the_language_follows_the_pages_and_not_the_api(ana, client):
    client.get("/", headers={"Accept-Language": "en-GB"})
    assert ana().language == "en"
    client.post("/language/", {"language": "es", "next": "/"}, headers={"Accept-Language": "en"}, follow=True)
    assert ana().language == "es"
    client.cookies.pop("django_language")
    client.get("/api/v1/schema/")
    assert ana().language == "es"


def test_the_browsers_zone_is_taken_only_the_first_time(ana, client):
    for zone in ("Europe/Madrid", "Asia/Tokyo"):
        client.cookies["time_zone"] = zone
        client.get("/")
    assert ana().time_zone == "Europe/Madrid"


@pytest.mark.parametrize("zone", ["Mars/Olympus", "../../etc/passwd", "Europe", "", "x" * 500])
def test_an_unknown_zone_from_the_browser_is_ignored(ana, client, zone):
    client.cookies["time_zone"] = zone
    assert client.get("/").status_code == 200
    assert ana().time_zone == ""


def test_a_chosen_zone_wins_over_the_browsers(ana, client, settings):
    settings.HAS_MAIL_SERVER = True
    client.cookies["time_zone"] = "Asia/Tokyo"
    client.post("/account/preferences/", {"mailing": "digest", "time_zone": "America/Lima"}, follow=True)
    assert (ana().mailing, ana().time_zone) == (Mailing.DIGEST, "America/Lima")


def test_an_unknown_zone_in_the_form_is_refused_by_name(ana, client):
    response = client.post("/account/preferences/", {"time_zone": "Mars/Olympus"})
    assert (response.status_code, ana().time_zone) == (400, "")
    assert "Mars/Olympus" in response.text


def test_without_a_mail_server_the_page_says_so_and_offers_no_choice_of_email(ana, client):
    text = client.get("/account/", headers={"Accept-Language": "en"}).text
    assert "no mail server" in text
    assert 'name="mailing"' not in text
