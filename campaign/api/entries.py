"""Paging through the chronicle by its entries' numbers, which no cursor shows."""

from collections.abc import Callable, Iterable
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.paging import Cursor, PageQuery, first_page
from accounts.refusals import Invalid
from campaign.models import Campaign, Entry


class LineSerializer(serializers.Serializer[Any]):
    kind = serializers.CharField()
    sentence = serializers.CharField(help_text="In the language of `Accept-Language`.")
    arithmetic = serializers.ListField(child=serializers.CharField())


class EntriesQuery(PageQuery):
    newest_first = serializers.BooleanField(default=False, help_text="The cursor then leads to older ones.")


def paged_entries(
    request: Request,
    query: dict[str, Any],
    campaign: Campaign,
    entries: QuerySet[Entry],
    show: Callable[[list[Entry]], Iterable[Any]],
) -> Response:
    """Numbers are given under the campaign's lock, so nothing is ever committed behind a cursor."""
    backward = query["newest_first"]
    if "cursor" in query:
        number = _number_at(campaign, Cursor.parse(query["cursor"]))
        entries = entries.filter(number__lt=number) if backward else entries.filter(number__gt=number)
    return first_page(request, query, entries.order_by("-number" if backward else "number"), show)


def _number_at(campaign: Campaign, cursor: Cursor) -> int:
    """The reader may have lost sight of that entry since. Its date says nothing of its place."""
    for rows in (campaign.entries, campaign.purged_entries):  # in this order, as a purge may come between
        for number in rows.filter(pk=cursor.id).values_list("number", flat=True):
            return number
    raise Invalid("bad_cursor", _("That is not a cursor that this list gave."), field="cursor")
