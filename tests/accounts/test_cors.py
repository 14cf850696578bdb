import pytest

from asalto import environment

APP = {"Origin": "https://app.example.org"}
ALLOWED = "Access-Control-Allow-Origin"


def test_by_default_no_origin_is_allowed(api):
    assert ALLOWED not in api.get("/api/v1/me/", headers=APP)


def test_a_listed_origin_may_call_the_api_alone_and_without_cookies(api, client, settings):
    settings.CORS_ALLOWED_ORIGINS = [APP["Origin"]]
    preflight = client.options("/api/v1/me/", headers={**APP, "Access-Control-Request-Method": "PATCH"})
    answer = api.get("/api/v1/me/", headers=APP)
    unchanged = api.get("/api/v1/me/", headers={**APP, "If-None-Match": answer["ETag"]})
    refused = client.get("/api/v1/me/", headers=APP)

    for one, status in [(preflight, 200), (answer, 200), (unchanged, 304), (refused, 401)]:
        assert (one.status_code, one[ALLOWED]) == (status, APP["Origin"])
        assert "Access-Control-Allow-Credentials" not in one
    sent = set(preflight["Access-Control-Allow-Headers"].split(", "))
    assert sent >= {"Authorization", "Content-Type", "Idempotency-Key", "If-Match", "If-None-Match"}
    assert set(answer["Access-Control-Expose-Headers"].split(", ")) >= {"ETag", "Retry-After"}
    assert ALLOWED not in client.get("/account/login/", headers=APP)
    assert ALLOWED not in api.get("/api/v1/me/", headers={"Origin": "https://other.example.org"})


def test_origins_are_read_as_browsers_send_them(monkeypatch):
    monkeypatch.setenv("ORIGINS", "https://App.example.org:443/, http://[::1]:8080 capacitor://localhost *")
    assert environment.origins("ORIGINS") == [
        APP["Origin"],
        "http://[::1]:8080",
        "capacitor://localhost",
        "*",
    ]


@pytest.mark.parametrize("value", ["example.org", "https://example.org/app", "https://*.example.org", "null"])
def test_a_bad_origin_names_the_variable(monkeypatch, value):
    monkeypatch.setenv("ORIGINS", value)
    with pytest.raises(environment.BadSetting, match="ORIGINS must be"):
        environment.origins("ORIGINS")
