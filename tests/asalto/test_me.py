import pytest

from accounts.models import User

ME, PREFERENCES = "/api/v1/me/", "/api/v1/me/preferences/"


def test_me_says_who_i_am_and_what_the_token_may_do(table):
    user = table.player.user
    User.objects.filter(pk=user.pk).update(email="ana@example.org", language="es")
    narrow = table.api(user, name="Sheet", read_only=True, campaign=table.campaign.pk).get(ME).json()

    assert table.api(user).get(ME).json() == {
        "id": str(user.pk),
        "username": user.username,
        "email": "ana@example.org",
        "preferences": {"language": "es", "time_zone": "", "mailing": "at_once"},
        "token": {"name": "", "read_only": False, "campaign": None},
    }
    assert narrow["token"] == {"name": "Sheet", "read_only": True, "campaign": str(table.campaign.pk)}
    assert narrow["email"] is None


def test_only_the_preferences_sent_change(table):
    api = table.api(table.player)
    api.post(PREFERENCES, {"language": "en", "time_zone": "America/Lima"})
    wanted = {"language": "en", "time_zone": "America/Lima", "mailing": "digest"}

    assert api.post(PREFERENCES, {"mailing": "digest"}).json() == wanted
    assert api.post(PREFERENCES, {}).json() == api.get(ME).json()["preferences"] == wanted
    assert api.post(PREFERENCES, {"time_zone": ""}).json()["time_zone"] == ""


@pytest.mark.parametrize("field", ["language", "time_zone", "mailing", "is_staff"])
def test_a_bad_preference_is_named(table, field):
    answer = table.api(table.player).post(PREFERENCES, {field: "Mars/Olympus"})
    assert (answer.status_code, answer.json()["field"]) == (400, field)


def test_a_token_for_one_campaign_cannot_change_the_account(table):
    answer = table.api(table.player, campaign=table.campaign.pk).post(PREFERENCES, {"mailing": "never"})
    assert (answer.status_code, answer.json()["code"]) == (403, "token_for_one_campaign")
