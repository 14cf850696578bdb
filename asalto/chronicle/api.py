"""The chronicle as a feed."""

from datetime import date
from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.paging import page_of
from asalto.chronicle.events import ChronicleEventSerializer, events_data
from asalto.chronicle.filters import LAST_DAY, YEARS, DayField, filtered
from campaign.access import member_of, visible_characters, visible_scenes
from campaign.api.entries import EntriesQuery, paged_entries
from campaign.chronicle.groups import Group
from campaign.chronicle.writing import KINDS
from campaign.models import Member
from story.access import visible_pages


class RealDayField(serializers.DateField):
    def to_internal_value(self, value: Any) -> date:
        day = super().to_internal_value(value)
        if day.year not in YEARS:
            raise serializers.ValidationError(str(DayField.default_error_messages["invalid"]))
        return day


class FeedQuery(EntriesQuery):
    character = serializers.UUIDField(required=False, help_text="About it, in its voice, or its rounds.")
    scene = serializers.UUIDField(required=False)
    kind = serializers.ListField(
        child=serializers.CharField(max_length=40),
        required=False,
        max_length=100,
        help_text="A `subject` or a `kind`. Repeat it for any of several.",
    )
    since = RealDayField(required=False, help_text="A whole day in your time zone, from 1900 to 2999.")
    until = RealDayField(required=False, help_text="The last such day.")
    day = serializers.IntegerField(required=False, min_value=1, max_value=LAST_DAY, help_text="A game day.")
    steps = serializers.BooleanField(default=True, help_text="False leaves out orders, seals and reminders.")
    undone = serializers.BooleanField(required=False)

    def validate_kind(self, kinds: list[str]) -> list[str]:
        for one in kinds:
            if one not in KINDS and one not in Group.values:
                message = _("“%(kind)s” is neither a subject nor a kind of event.")
                raise serializers.ValidationError(message % {"kind": one})
        return kinds

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs.get("until", date.max) < attrs.get("since", date.min):
            raise serializers.ValidationError({"until": _("This date comes before the first one.")})
        return attrs


def _ids(help_text: str) -> serializers.ListField:
    return serializers.ListField(child=serializers.UUIDField(), help_text=help_text)


class SightSerializer(serializers.Serializer[Any]):
    """What decides which events you see. When it changes, older events have come into sight or left it."""

    gm = serializers.BooleanField()
    scenes = _ids("Those that you can read.")
    characters = _ids("Those that you know of.")
    own_characters = _ids("Those whose whispers you hear.")
    pages = _ids("The pinned pages that you can read, in order.")


class FeedSerializer(page_of(ChronicleEventSerializer)):  # type: ignore[misc]
    sight = SightSerializer()


@extend_schema(operation_id="list_events", parameters=[FeedQuery], responses=FeedSerializer)
@api_view(["GET"])
def feed(request: Request, campaign_id: UUID) -> Response:
    """What has happened, oldest first. Send the last `cursor` again to get what has happened since."""
    reader, query = member_of(request.user, campaign_id), FeedQuery.of(request)
    sight = _sight(reader)  # first, so that a change which these events miss shows in the next page's
    asked: dict[str, Any] = {
        name: query[name] for name in ("since", "until", "day", "steps") if name in query
    }
    if "character" in query:
        asked["character"] = get_object_or_404(visible_characters(reader), pk=query["character"])
    entries = filtered(reader, kinds=query.get("kind", ()), **asked)
    if "scene" in query:
        entries = entries.filter(scene=get_object_or_404(visible_scenes(reader), pk=query["scene"]))
    if "undone" in query:
        entries = entries.filter(undone=query["undone"])
    page = paged_entries(request, query, reader.campaign, entries, lambda some: events_data(reader, some))
    return Response({**page.data, "sight": sight})


def _sight(reader: Member) -> dict[str, Any]:
    characters = visible_characters(reader).order_by("created", "pk").values_list("pk", flat=True)
    return {
        "gm": reader.is_gm,
        "scenes": list(visible_scenes(reader).order_by("created", "pk").values_list("pk", flat=True)),
        "characters": list(characters),
        "own_characters": list(characters.filter(owner=reader)),
        "pages": list(visible_pages(reader).values_list("pk", flat=True)),
    }
