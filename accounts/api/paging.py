"""Cursor paging. DRF's own shows the sort value, which may count secrets, and steps over ties by offset."""

import re
from collections.abc import Callable, Iterable
from datetime import UTC, datetime, timedelta
from functools import cache
from typing import Any, NamedTuple, Self, TypeVar
from uuid import UUID

from django.db.models import Model, Q, QuerySet
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.refusals import Invalid

RowT = TypeVar("RowT", bound=Model)

USUAL_LIMIT = 50
LARGEST_LIMIT = 200
CURSOR_PATTERN = "^[0-9a-f]{46}$"
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)


class Cursor(NamedTuple):
    """The last row that a client was given. It still marks the place once that row is gone."""

    created: datetime
    id: UUID

    @classmethod
    def at(cls, row: Any) -> Self:
        return cls(row.created, row.pk)

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(CURSOR_PATTERN, text):
            raise Invalid("bad_cursor", _("That is not a cursor that this list gave."), field="cursor")
        return cls(_EPOCH + int(text[:14], 16) * _TICK, UUID(text[14:]))

    def __str__(self) -> str:
        return f"{max(0, (self.created - _EPOCH) // _TICK):014x}{self.id.hex}"


class Query(serializers.Serializer[Any]):
    """A request's query string."""

    @classmethod
    def of(cls, request: Request) -> dict[str, Any]:
        # As a QueryDict, a flag that is left out would read as false.
        lists = {name for name, field in cls().fields.items() if isinstance(field, serializers.ListField)}
        query = cls(data={name: all_ if name in lists else all_[-1] for name, all_ in request.GET.lists()})
        query.is_valid(raise_exception=True)
        return dict(query.validated_data)


class PageQuery(Query):
    """A list adds its filters to these."""

    cursor = serializers.RegexField(CURSOR_PATTERN, required=False, help_text="The last page's `cursor`.")
    limit = serializers.IntegerField(default=USUAL_LIMIT, min_value=1, max_value=LARGEST_LIMIT)


@cache
def page_of(item: type[serializers.Serializer[Any]]) -> type[serializers.Serializer[Any]]:
    """The shape of a page of these, for the schema."""
    fields = {
        "__doc__": "One page of a list.",
        "results": item(many=True),
        "cursor": serializers.CharField(allow_null=True, help_text="Send it to get what follows this page."),
        "next": serializers.CharField(allow_null=True, help_text="The next page's address, if there is one."),
    }
    return type(f"{item.__name__.removesuffix('Serializer')}Page", (serializers.Serializer,), fields)


def paged(
    request: Request,
    query: dict[str, Any],
    rows: QuerySet[RowT],
    show: Callable[[list[RowT]], Iterable[Any]],
    *,
    newest_first: bool = False,
) -> Response:
    """A page of rows in the order of their making. `show` gets them all at once, to load what they share."""
    rows = rows.order_by("-created", "-pk") if newest_first else rows.order_by("created", "pk")
    if "cursor" in query:
        last, past = Cursor.parse(query["cursor"]), "lt" if newest_first else "gt"
        tied = Q(created=last.created, **{f"pk__{past}": last.id})
        rows = rows.filter(Q(**{f"created__{past}": last.created}) | tied)
    return first_page(request, query, rows, show)


def first_page(
    request: Request, query: dict[str, Any], rows: QuerySet[RowT], show: Callable[[list[RowT]], Iterable[Any]]
) -> Response:
    """Of rows that are already in order, and past the query's cursor."""
    found = list(rows[: query["limit"] + 1])
    page = found[: query["limit"]]
    onward = way_on(request, query, Cursor.at(page[-1]) if page else None, more=len(found) > len(page))
    return Response({"results": list(show(page)), **onward})


def way_on(request: Request, query: dict[str, Any], last: Cursor | None, *, more: bool) -> dict[str, Any]:
    """A page's `cursor` and `next`."""
    cursor = str(last) if last else query.get("cursor")
    following = replace_query_param(request.build_absolute_uri(), "cursor", str(cursor)) if more else None
    return {"cursor": cursor, "next": following}
