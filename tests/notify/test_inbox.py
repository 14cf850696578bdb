import re
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from campaign.actions.campaigns import create_campaign
from campaign.actions.members import remove_member
from campaign.models import Exposure
from healing.actions.clock import advance_clock
from notify.actions import settle, tell
from notify.inbox import unread_after_visit
from notify.models import Notice
from notify.tasks import forget_old_notices
from tests.support.notices import announce


def badge(table, who, url="/account/"):
    found = re.search(r'class="count">(\d+)', table.read(who, url))
    return int(found[1]) if found else 0


def test_the_inbox_spans_campaigns_and_gives_deadlines_in_the_readers_zone(table):
    User.objects.filter(pk=table.player.user_id).update(time_zone="America/Mexico_City")
    elsewhere = create_campaign(table.player.user, name="<b>Salt</b> marsh", system="valle")
    announce(table.player, request="order", until=datetime(2031, 3, 29, 3, tzinfo=UTC))
    announce(elsewhere, round=7, fight="<i>Reeds</i>")

    text = table.read(table.player, "/inbox/")
    assert text.index("Round 7 of “&lt;i&gt;Reeds") < text.index("Round 1 of “The ford”")
    assert "&lt;b&gt;Salt" in text
    assert "Friday, March 28, 21:00 CST" in text
    assert (badge(table, table.player), badge(table, table.second)) == (2, 0)
    assert "The ford" not in table.read(table.second, "/inbox/")


def test_an_entry_that_only_its_events_tell_still_has_a_sentence(table):
    advance_clock(table.gm, days=1)
    tell(table.patient.entries.filter(kind="clock.told").first(), [table.player], "/")
    [notice] = table.api(table.player).get("/api/v1/notices/").json()["notices"]
    assert table.patient.name in notice["text"]


def test_a_settled_request_leaves_the_inbox_and_its_count(table):
    announce(table.player, table.second, request="order", until=timezone.now())
    settle("order", but=[table.second])
    assert (badge(table, table.player), badge(table, table.second)) == (0, 1)
    listed = [table.browser(who).get("/inbox/").context["notices"] for who in (table.player, table.second)]
    assert [sum(one.notice.request == "order" for one in some) for some in listed] == [0, 1]


def test_opening_a_notices_page_reads_it_but_a_live_refresh_does_not(table):
    url = table.encounter.get_absolute_url()
    announce(table.player, table.second, url=f"{url}#log")
    announce(table.player)
    table.browser(table.player).get(url, headers={"HX-Request": "true"})
    assert badge(table, table.player) == 2
    assert badge(table, table.player, url) == 1
    assert (badge(table, table.player), badge(table, table.second)) == (1, 1)


def test_marking_all_as_read_spares_what_came_after_the_page(table):
    announce(table.player, table.second)
    announce(table.player)
    newest = re.search(r'name="newest" value="(.+?)"', table.read(table.player, "/inbox/"))[1]
    announce(table.player, round=3)
    for who, value in ((table.player, "junk"), (table.second, newest), (table.player, newest)):
        assert table.browser(who).post("/inbox/", {"newest": value}).status_code == 302
    assert (badge(table, table.player), badge(table, table.second)) == (1, 1)


@pytest.mark.parametrize("how", ["removed", "hidden", "gm_only"])
def test_what_the_reader_may_no_longer_see_leaves_no_trace(table, how):
    empty = table.api(table.player).get("/api/v1/notices/").json()
    announce(table.player, table.gm, character=table.foe, gm_only=how == "gm_only")
    if how == "removed":
        remove_member(table.gm, table.player.pk)
    if how == "hidden":
        table.campaign.characters.filter(pk=table.foe.pk).update(exposure=Exposure.HIDDEN)
    text = table.read(table.player, "/inbox/")
    assert "Nothing yet" in text
    assert "Mark all" not in text
    assert table.api(table.player).get("/api/v1/notices/").json() == empty
    assert (badge(table, table.player), badge(table, table.gm)) == (0, 1)


def test_the_inbox_is_paged_and_more_notices_cost_no_more_queries(table):
    def queries():
        browser = table.browser(table.player)
        with CaptureQueriesContext(connection) as made:
            browser.get("/inbox/")
        return len(made)

    announce(table.player, round=1)
    few = queries()
    for number in range(2, 36):
        announce(table.player, round=number, character=table.hero, request="order", until=timezone.now())
    assert queries() == few
    assert re.findall(r"Round (\d+)", table.read(table.player, "/inbox/?page=2")) == list("54321")
    assert "Round 35" in table.read(table.player, "/inbox/?page=junk")


def test_with_nothing_unread_the_count_is_one_query(table, django_assert_num_queries):
    announce(table.second)
    with django_assert_num_queries(1):
        assert unread_after_visit(table.player.user, "/") == 0


def test_old_notices_are_forgotten_unless_they_still_await_their_reader(table):
    announce(table.player, round=1)
    announce(table.player, round=2, request="met")
    announce(table.player, round=3, request="open")
    settle("met")
    with time_machine.travel(timezone.now() + timedelta(days=91)):
        announce(table.player, round=4)
        forget_old_notices()
    assert [one.entry.data["round"] for one in Notice.objects.all()] == [4, 3]


def test_the_api_lists_and_marks_only_ones_own_notices(table):
    announce(table.player, table.second, request="order")
    announce(table.player, round=2)
    api, other = table.api(table.player), table.api(table.second)
    newer, older = api.get("/api/v1/notices/").json()["notices"]
    assert newer["text"] == "Round 2 of “The ford” was resolved."
    assert (older["awaited"], older["unread"], older["campaign"]) == (True, True, str(table.campaign.pk))

    assert other.post("/api/v1/notices/read/", {"notices": [newer["id"]]}).json() == {"unread": 1}
    assert api.post("/api/v1/notices/read/", {"notices": [older["id"]]}).json() == {"unread": 1}
    assert api.post("/api/v1/notices/read/", {}).json() == {"unread": 0}
    assert api.get("/api/v1/notices/?page=2").json()["notices"] == []
    assert api.get("/api/v1/notices/?page=0").json()["field"] == "page"
