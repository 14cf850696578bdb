import pytest
from django.utils import timezone
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.test import APIRequestFactory

from accounts.api.paging import PageQuery, paged


def page(rows, newest_first=False, **query):
    request = Request(APIRequestFactory().get("/api/v1/rows/", query))
    ids = lambda found: [one.pk for one in found]  # noqa: E731
    return paged(request, PageQuery.of(request), rows, ids, newest_first=newest_first).data


@pytest.mark.parametrize("newest_first", [False, True])
def test_rows_made_in_one_instant_come_once_each_though_the_cursors_row_is_deleted(table, newest_first):
    rows = table.campaign.entries.all()
    rows.update(created=timezone.now())
    expected, seen, query = sorted(rows.values_list("pk", flat=True), reverse=newest_first), [], {}

    while (answer := page(rows, newest_first, limit=3, **query))["next"]:
        seen += answer["results"]
        query = {"cursor": answer["cursor"]}
        rows.filter(pk=seen[-1]).delete()

    assert seen + answer["results"] == expected


def test_the_last_pages_cursor_gives_what_is_made_later(table):
    rows = table.campaign.characters.all()
    cursor = page(rows)["cursor"]
    assert page(rows, cursor=cursor) == {"results": [], "cursor": cursor, "next": None}

    late = table.twin(table.foe, "Late")

    assert page(rows, cursor=cursor)["results"] == [late.pk]


def test_the_largest_cursor_is_a_date_like_any_other(table):
    assert page(table.campaign.characters.all(), cursor="f" * 46)["results"] == []


def test_a_flag_that_is_left_out_is_not_false():
    class Flagged(PageQuery):
        npc = serializers.BooleanField(required=False)

    assert Flagged.of(Request(APIRequestFactory().get("/"))) == {"limit": 50}
