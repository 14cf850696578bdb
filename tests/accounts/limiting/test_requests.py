"""The size of a body, and how often a user may write or ask for something costly."""

import pytest

from accounts.limiting.middleware import LARGEST_IMPORT, LARGEST_UPLOAD
from story.models import Post
from tests.support.forms import submit
from tests.support.pictures import image_file
from tests.support.rest import of_campaign

FILES = "multipart/form-data; boundary=b"


class Unread:
    def read(self, *_):
        raise AssertionError("the body was read")

    readline = read


@pytest.mark.parametrize(
    ("url", "kind", "signed_in", "limit"),
    [
        ("/campaigns/new/", "application/x-www-form-urlencoded", True, 2_621_440),
        ("/campaigns/new/", FILES, True, LARGEST_UPLOAD),
        ("/campaigns/import/", FILES, False, LARGEST_UPLOAD),
        ("/campaigns/import/", FILES, True, LARGEST_IMPORT),
        ("/api/v1/campaigns/import/", FILES, False, LARGEST_IMPORT),
    ],
)
def test_a_large_body_is_refused_unread(client, db, ana, url, kind, signed_in, limit):
    if signed_in:
        client.force_login(ana)
    body = {"CONTENT_TYPE": kind, "CONTENT_LENGTH": str(limit + 1), "wsgi.input": Unread()}
    answer = client.generic("POST", url, **body)
    assert answer.status_code == 413
    assert str(limit) in answer.text


def test_one_write_too_many_keeps_its_text_for_sending_again(table, settings):
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "writes": "1/hour"}
    url, text = f"/scenes/{table.scene(table.hero).pk}/write/", 'A "long" <b>speech</b>'
    player = table.browser(table.player)
    player.post(url, {"voice": "aside", "text": "First"})

    refused = player.post(url, {"voice": "aside", "text": text})

    assert (refused.status_code, Post.objects.count()) == (429, 1)
    assert int(refused["Retry-After"]) > 0
    assert "hunter22" not in player.post("/account/email/", {"password": "hunter22"}).text
    assert player.get(url).status_code == 200
    assert table.browser(table.gm).post(url, {"voice": "aside", "text": "Mine"}).status_code == 302
    settings.RATE_LIMITS["writes"] = None
    submit(refused, "text")
    assert Post.objects.filter(text=text).count() == 1


@pytest.mark.slow
def test_costly_requests_share_one_count_between_pages_and_the_api(table, settings):
    settings.RATE_LIMITS = {**settings.RATE_LIMITS, "files": "1/hour", "lookups": "1/hour"}
    gm, api, home = table.browser(table.gm), table.api(table.gm), table.campaign.get_absolute_url()
    assert gm.post(f"{home}pictures/", {"file": image_file()}).status_code == 200
    assert gm.get(f"{home}search/?q=a").status_code == 200

    refused = [
        gm.post(f"{home}export/"),
        gm.get(f"{home}story/download/"),
        gm.post(f"{home}pages/new/", {"text_file": image_file()}),
        gm.get("/odds/"),
        api.get(of_campaign(table, "export/")),
        api.post("/api/v1/campaigns/import/"),
        api.get(of_campaign(table, "search/?q=a")),
    ]

    assert [one.status_code for one in refused] == [429] * len(refused)
    assert gm.get(f"{home}export/").status_code == api.get(of_campaign(table)).status_code == 200
