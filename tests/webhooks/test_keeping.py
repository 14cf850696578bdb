"""The GM's pages, and the same through the API."""

import pytest
import standardwebhooks
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from tests.support.crawling import addresses, routes
from tests.support.forms import submit
from tests.support.webhooks import hook_up, say, sweep
from webhooks.actions.keeping import MOST_WEBHOOKS, edit_webhook, send_test
from webhooks.models import Webhook


def test_a_program_runs_a_webhook_from_start_to_end(table, receiver):
    api, webhooks = table.api(table.gm), f"/api/v1/campaigns/{table.campaign.pk}/webhooks/"
    made, again = (api.post(webhooks, {"url": receiver.url}, headers={"Idempotency-Key": "k"}) for _ in "12")
    assert (made.status_code, made.json()["language"], again.json()) == (201, "en", made.json())
    assert api.get(webhooks).json()["results"] == [made.json()]
    assert "a-channels-key" not in made.text
    url = f"{webhooks}{made.json()['id']}/"

    change, tag = {"name": "Bot", "events": ["story", "rounds", "story"]}, {"If-Match": made["ETag"]}
    assert api.patch(url, change).status_code == 428
    assert api.patch(url, change, headers=tag).json()["events"] == ["rounds", "story"]
    assert api.patch(url, {"name": "Late"}, headers=tag).status_code == 412
    assert api.get(url).json()["name"] == "Bot"

    assert api.post(f"{url}pause/").json()["state"] == "paused"
    assert api.post(f"{url}test/").json()["code"] == "webhook_stopped"
    assert api.post(f"{url}enable/").json()["state"] == "active"
    old, new = api.get(f"{url}secret/").json(), api.post(f"{url}rotate/").json()
    assert (old["url"], old["secret"] == new["secret"]) == (receiver.url, False)

    receiver.answer(500)
    test = api.post(f"{url}test/")
    assert (test.status_code, api.post(f"{url}test/").json()) == (202, test.json())
    sweep()
    [failed] = api.get(f"{url}deliveries/?progress=failed").json()["results"]
    assert (failed["id"], failed["http_status"], failed["due_at"]) == (test.json()["id"], 500, None)
    assert api.post(f"{url}deliveries/{failed['id']}/retry/").status_code == 202
    sweep()
    sent = standardwebhooks.Webhook(new["secret"]).verify(receiver.calls[1].body, receiver.calls[1].headers)
    assert api.get(f"{url}deliveries/{failed['id']}/event/").json() == sent
    assert api.get(f"{url}deliveries/?progress=failed").json()["results"] == []
    assert (api.delete(url).status_code, api.get(url).status_code) == (204, 404)


@pytest.mark.parametrize(
    ("body", "field"),
    [({"url": "ftp://127.0.0.1/"}, "url"), ({"events": ["all"]}, "events.0"), ({"secret": "x"}, "secret")],
)
def test_a_refusal_names_the_field_at_fault(table, body, field):
    url = f"/api/v1/campaigns/{table.campaign.pk}/webhooks/"
    answer = table.api(table.gm).post(url, {"url": "http://127.0.0.1/", **body})
    assert (answer.status_code, [one["field"] for one in answer.json()["errors"]]) == (400, [field])


@pytest.mark.slow
def test_every_route_is_the_gms_alone(table, receiver):
    webhook = hook_up(table, receiver)
    delivery = send_test(table.gm, webhook.pk)
    values = {"campaign_id": [table.campaign.pk], "webhook_id": [webhook.pk], "delivery_id": [delivery.pk]}
    urls = [url for route in routes() if "/webhooks/" in route for url in addresses(route, values)]
    for who, refusal in (
        (table.player, 403),
        (table.second, 403),
        (table.spectator, 403),
        (table.outsider, 404),
    ):
        api, browser = table.api(who), table.browser(who)
        for url in urls:
            methods = (
                (api.get, api.post, api.patch, api.delete) if "/api/" in url else (browser.get, browser.post)
            )
            assert {method(url).status_code for method in methods} - {405} == {refusal}, url
    assert len(urls) == 19


def test_no_lists_queries_grow_with_it_and_a_campaign_has_few_webhooks(table, receiver):
    webhook, api, browser = hook_up(table, receiver), table.api(table.gm), table.browser(table.gm)
    listing, page = reverse("webhooks", args=[table.campaign.pk]), webhook.get_absolute_url()

    def queries():
        say(table, "One")
        sweep()
        asked = [
            (api, f"/api/v1{listing}"),
            (api, f"/api/v1{page}deliveries/"),
            (browser, listing),
            (browser, page),
        ]
        for client, url in asked * 2:  # the first pass warms what is cached
            with CaptureQueriesContext(connection) as made:
                assert client.get(url).status_code == 200
            yield len(made)

    few = list(queries())[4:]
    say(table, "Two", "Three")
    for _more in range(MOST_WEBHOOKS - 1):
        hook_up(table, receiver)
    assert list(queries())[4:] == few
    assert api.post(f"/api/v1{listing}", {"url": receiver.url}).json()["code"] == "too_many_webhooks"


def test_the_pages_keep_what_was_typed_when_they_refuse(table, receiver):
    browser = table.browser(table.gm)
    listing = browser.get(reverse("webhooks", args=[table.campaign.pk]))
    refused = submit(listing, "url", {"url": "http://a:b@127.0.0.1/", "name": "<Bot>"})
    assert (refused.status_code, "user name and password" in refused.text) == (400, True)
    url = submit(refused, "url", {"url": receiver.url}).url
    assert "&lt;Bot&gt;" in browser.get(url).text

    editing = browser.get(f"{url}edit/")
    edit_webhook(table.gm, Webhook.objects.get().pk, version=1, name="Another's")
    stale = submit(editing, "url", {"name": "Mine", "format": "discord", "events": ["rounds"]})
    assert (stale.status_code, submit(stale, "url").status_code) == (409, 302)
    assert Webhook.objects.values_list("name", "format", "events").get() == ("Mine", "discord", ["rounds"])

    browser.post(f"{url}pause/")
    assert "Enable it first" in browser.post(f"{url}test/", follow=True).text
    assert "has no webhook" in browser.post(f"{url}delete/", follow=True).text
