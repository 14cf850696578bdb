from typing import Any

from django.core.paginator import Paginator
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from campaign.api.requests import Body
from notify.actions import mark_read
from notify.inbox import Inbox, Told

PER_PAGE = 50


class NoticeSerializer(serializers.Serializer[Told]):
    id = serializers.UUIDField(source="notice.pk")
    campaign = serializers.UUIDField(source="reader.campaign_id")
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


class InboxSerializer(UnreadSerializer):
    pages = serializers.IntegerField()
    notices = NoticeSerializer(many=True)


class InboxQuerySerializer(serializers.Serializer[Any]):
    page = serializers.IntegerField(default=1, min_value=1)


class MarkReadSerializer(Body):
    notices = serializers.ListField(
        child=serializers.UUIDField(), required=False, max_length=500, help_text="Left out, all of them."
    )


@extend_schema(operation_id="list_notices", parameters=[InboxQuerySerializer], responses=InboxSerializer)
@api_view(["GET"])
def notices(request: Request) -> Response:
    """Your notices from every campaign, the newest first. A page past the last is empty."""
    query = InboxQuerySerializer(data=request.query_params)
    query.is_valid(raise_exception=True)
    mine, number = Inbox(request.user), query.validated_data["page"]
    pages = Paginator(mine.notices, PER_PAGE)
    told = mine.word(pages.page(number)) if number <= pages.num_pages else []
    return Response(
        InboxSerializer({"unread": mine.unread.count(), "pages": pages.num_pages, "notices": told}).data
    )


@extend_schema(operation_id="mark_notices_read", request=MarkReadSerializer, responses=UnreadSerializer)
@api_view(["POST"])
def read(request: Request) -> Response:
    """Marks notices as read, so that they are not mailed either. Ids that are not yours are passed over."""
    mine, given = Inbox(request.user), MarkReadSerializer.of(request)

    def write() -> Response:
        mark_read(mine.notices.filter(pk__in=given["notices"]) if "notices" in given else mine.notices)
        return Response({"unread": mine.unread.count()})

    return once(request, write)
