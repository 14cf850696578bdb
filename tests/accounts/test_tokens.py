import re
from datetime import timedelta

from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone
from knox.models import AuthToken
from rest_framework.test import APIClient

from accounts.models import Grant
from accounts.tokens import USE_NOTED_EVERY, issue_token
from campaign.actions.campaigns import create_campaign
from campaign.actions.deleting import delete_campaign
from campaign.actions.purging import purge
from campaign.models import Campaign

ME = "/api/v1/me/"


def holding(token):
    return APIClient(headers={"Authorization": f"Bearer {token}"})


def test_the_page_makes_a_token_with_its_limits_and_lists_them(table):
    browser = table.browser(table.player)
    made = browser.post("/account/", {"name": "<b>Bot", "access": "read", "campaign": table.campaign.pk})
    api = holding(re.search(r'class="secret">(\w+)<', made.text)[1])

    assert "No use recorded" in made.text
    assert api.get(ME).json()["token"] == {
        "name": "<b>Bot",
        "read_only": True,
        "campaign": str(table.campaign.pk),
    }
    page = browser.get("/account/").text
    assert "&lt;b&gt;Bot" in page
    assert "Last used 0" in page


def test_a_token_cannot_be_made_for_the_campaign_of_others(table):
    answer = table.browser(table.outsider).post("/account/", {"name": "Bot", "campaign": table.campaign.pk})

    assert answer.status_code == 400
    assert "You are not in that campaign." in answer.text
    assert 'value="Bot"' in answer.text
    assert table.campaign.name not in answer.text
    assert not Grant.objects.filter(name="Bot").exists()


def test_a_token_of_an_earlier_release_reads_and_writes_everywhere(table):
    stored, token = AuthToken.objects.create(table.gm.user)
    assert stored.token_key in table.read(table.gm, "/account/")

    assert holding(token).post(f"/api/v1/campaigns/{table.campaign.pk}/delete/").status_code == 200
    assert holding(token).get(ME).json()["token"] == {"name": "", "read_only": False, "campaign": None}
    assert Grant.objects.get(token=stored).last_used


def test_an_expired_token_or_an_inactive_user_is_refused(ana, beto):
    _, expired = AuthToken.objects.create(ana, timedelta(seconds=-1))
    beto.is_active = False
    beto.save()

    assert [holding(one).get(ME).status_code for one in (expired, issue_token(beto))] == [401, 401]


def test_use_is_written_only_every_few_minutes(realtime, ana):
    api = holding(issue_token(ana))

    def queries():
        with CaptureQueriesContext(connection) as made:
            api.get(ME)
        return [one["sql"].split()[0] for one in made]

    assert [queries(), queries()] == [["SELECT", "UPDATE"], ["SELECT"]]
    Grant.objects.update(last_used=timezone.now() - USE_NOTED_EVERY)
    api.get(ME)
    assert Grant.objects.get().last_used == timezone.now()


def test_the_token_of_a_purged_campaign_reaches_no_other(table):
    other = create_campaign(table.gm.user, name="Elsewhere", system="nsd20").campaign
    api, gone = table.api(table.gm, campaign=table.campaign.pk), table.campaign.pk
    delete_campaign(table.gm)
    assert api.post(f"/api/v1/campaigns/{gone}/restore/").status_code == 200
    Campaign.objects.filter(pk=gone).update(deleted=timezone.now() - timedelta(days=31))
    purge(gone)

    assert list(Campaign.objects.all()) == [other]
    assert api.get(f"/api/v1/campaigns/{other.pk}/").status_code == 404
    assert api.get(ME).json()["token"]["campaign"] == str(gone)
    assert "A campaign that you are no longer in" in table.read(table.gm, "/account/")
