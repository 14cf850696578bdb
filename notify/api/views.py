from collections.abc import Iterable
from typing import Any

from django.core.paginator import Paginator
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from accounts.api.numbered import NumberedQuery, Onward
from accounts.api.paging import USUAL_LIMIT, Cursor, first_page
from campaign.api.requests import Body
from notify.actions import mark_read
from notify.inbox import Inbox, Told
from notify.models import AWAITED, UNREAD, Notice

PER_PAGE = USUAL_LIMIT  # where 0.2.0 had it


class NoticeSerializer(serializers.Serializer[Told]):
    id = serializers.UUIDField(source="notice.pk")
    campaign = serializers.UUIDField(source="reader.campaign_id")
    event = serializers.UUIDField(source="notice.entry_id", help_text="Its id in the chronicle.")
    scene = serializers.UUIDField(source="notice.entry.scene_id", allow_null=True)
    kind = serializers.CharField(source="notice.entry.kind")
    text = serializers.CharField(source="sentence")
    url = serializers.CharField(source="notice.url", help_text="The path of the page that it leads to.")
    created = serializers.DateTimeField(source="notice.created")
    unread = serializers.BooleanField(source="notice.unread")
    awaited = serializers.BooleanField(source="notice.awaited", help_text="It still asks something of you.")
    until = serializers.DateTimeField(source="notice.until", allow_null=True)
    undone = serializers.BooleanField(source="notice.entry.undone")


class UnreadSerializer(serializers.Serializer[Any]):
    unread = serializers.IntegerField(help_text="How many of all your notices are unread.")


class InboxSerializer(UnreadSerializer, Onward):
    pages = serializers.IntegerField()
    notices = NoticeSerializer(many=True)


class InboxQuerySerializer(NumberedQuery):
    campaign = serializers.UUIDField(required=False)
    unread = serializers.BooleanField(required=False)
    awaited = serializers.BooleanField(required=False, help_text="Whether it still asks something of you.")


class MarkReadSerializer(Body):
    notices = serializers.ListField(
        child=serializers.UUIDField(), required=False, max_length=500, help_text="Left out, all of them."
    )


@extend_schema(operation_id="list_notices", parameters=[InboxQuerySerializer], responses=InboxSerializer)
@api_view(["GET"])
def notices(request: Request) -> Response:
    """Your notices from every campaign, the newest first. A page past the last is empty."""
    mine, query = Inbox(request.user), InboxQuerySerializer.of(request)
    rows = mine.notices.filter(member__campaign=query["campaign"]) if "campaign" in query else mine.notices
    for name, test in (("unread", UNREAD), ("awaited", AWAITED)):
        if name in query:
            rows = rows.filter(test if query[name] else ~test)
    pages = Paginator(rows, query["limit"])
    counts = {"unread": mine.unread.count(), "pages": pages.num_pages}

    def show(some: Iterable[Notice]) -> Any:
        return [NoticeSerializer(one).data for one in mine.word(some)]

    if number := query.get("page"):
        return Response({**counts, "notices": show(pages.page(number) if number <= pages.num_pages else [])})
    if "cursor" in query:
        rows = rows.filter(mine.older_than(*Cursor.parse(query["cursor"])))
    page = first_page(request, query, rows, show).data
    return Response({**counts, "notices": page.pop("results"), **page})


@extend_schema(operation_id="mark_notices_read", request=MarkReadSerializer, responses=UnreadSerializer)
@api_view(["POST"])
def read(request: Request) -> Response:
    """Marks notices as read, so that they are not mailed either. Ids that are not yours are passed over."""
    mine, given = Inbox(request.user), MarkReadSerializer.of(request)

    def write() -> Response:
        mark_read(mine.notices.filter(pk__in=given["notices"]) if "notices" in given else mine.notices)
        return Response({"unread": mine.unread.count()})

    return once(request, write)
