import pytest
from django.utils import timezone

from campaign.actions.deleting import delete_campaign
from notify.inbox import Inbox
from notify.models import Notice
from tests.support.listing import ids, queries, walk
from tests.support.rest import refused
from tests.support.table import Table

URL = "/api/v1/notices/"


@pytest.mark.slow
@pytest.mark.both_databases
def test_a_cursor_walks_the_notices_in_the_order_of_the_numbered_pages(table):
    scene, api = table.scene(table.hero), table.api(table.player)
    table.write(table.gm, scene, "Well?", awaits=[table.hero])
    few = queries(api, URL)
    for number in range(6):
        table.write(table.gm, scene, f"Post {number}")
    Notice.objects.update(created=timezone.now())
    everything = api.get(URL, {"page": 1}).json()["notices"]
    assert (walk(api, URL, "notices", limit=2), queries(api, URL)) == (everything, few)
    assert walk(api, URL, "notices", awaited=True) == [one for one in everything if one["awaited"]] != []
    api.post(f"{URL}read/", {"notices": ids(everything[:2])})
    assert ids(walk(api, URL, "notices", unread=False, campaign=table.campaign.pk)) == ids(everything[:2])
    assert walk(api, URL, "notices", campaign=scene.pk) == []
    assert refused(api.get(URL, {"page": 1, "cursor": "0" * 46})) == (400, "invalid", "page")


@pytest.mark.parametrize("deleted", [False, True])
def test_a_token_for_one_campaign_gets_no_notice_from_another(table, deleted):
    other, user = Table(), table.player.user
    other.campaign.members.filter(pk=other.player.pk).update(user=user)
    other.write(other.gm, other.scene(other.hero), "Elsewhere")
    if deleted:
        delete_campaign(other.gm)
    assert Inbox(user).notices.filter(member=other.player).exists()
    user.confined_to = table.campaign.pk
    assert not Inbox(user).notices.filter(member=other.player).exists()
