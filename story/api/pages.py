from collections.abc import Sequence
from http import HTTPStatus
from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import PageQuery, page_of, paged
from accounts.api.versions import matching
from campaign.access import member_of
from campaign.actions.guards import require_gm
from campaign.api.requests import Body
from campaign.models import Member
from story.access import page_for, visible_pages
from story.actions.pages import edit_page, pin_page, raise_page, remove_page
from story.api.answers import the_one
from story.api.post_bodies import prose_field
from story.markup import render
from story.models import Page


class PinnedSerializer(serializers.Serializer[Any]):
    """A pinned page."""

    id = serializers.UUIDField()
    campaign = serializers.UUIDField()
    title = serializers.CharField()
    text = serializers.CharField(help_text="Markdown.")
    html = serializers.CharField(help_text="The text, rendered and sanitized.")
    gm_only = serializers.BooleanField()
    place = serializers.IntegerField(help_text="From 1, among those that you can read.")
    edited = serializers.DateTimeField(allow_null=True)
    version = serializers.IntegerField(required=False, help_text="For the GM.")


class PinnedQuery(PageQuery):
    gm_only = serializers.BooleanField(required=False)


class NewPinnedSerializer(Body):
    title = serializers.CharField(max_length=100)
    text = prose_field(default="")
    gm_only = serializers.BooleanField(default=False)


class PinnedEditSerializer(Body):
    title = serializers.CharField(max_length=100, required=False)
    text = prose_field(required=False)
    gm_only = serializers.BooleanField(required=False)


class Pages(APIView):
    @extend_schema(operation_id="list_pages", parameters=[PinnedQuery], responses=page_of(PinnedSerializer))
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The pinned pages that you can read, oldest first. The table sees them in the order of `place`."""
        reader, query = member_of(request.user, campaign_id), PinnedQuery.of(request)
        pages = visible_pages(reader).defer("folded")
        if "gm_only" in query:
            pages = pages.filter(gm_only=query["gm_only"])
        return paged(request, query, pages, lambda some: _data(reader, some))

    @extend_schema(operation_id="create_page", request=NewPinnedSerializer, responses={201: PinnedSerializer})
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """The GM pins a page."""
        gm, body = require_gm(member_of(request.user, campaign_id)), NewPinnedSerializer.of(request)
        return once(request, lambda: _answer(gm, pin_page(gm, **body), HTTPStatus.CREATED))


class OnePage(APIView):
    @extend_schema(operation_id="get_page", responses=PinnedSerializer)
    def get(self, request: Request, page_id: UUID) -> Response:
        """A pinned page."""
        return _answer(*page_for(request.user, page_id))

    @extend_schema(operation_id="edit_page", request=PinnedEditSerializer, responses=PinnedSerializer)
    def patch(self, request: Request, page_id: UUID) -> Response:
        """The GM edits a page, shows it to the table or hides it."""
        gm, page = page_for(request.user, page_id)
        require_gm(gm)
        values = {name: getattr(page, name) for name in ("title", "text", "gm_only")}
        values |= PinnedEditSerializer.of(request)
        with matching(request, page.version) as version:
            edit_page(gm, page, version=version, **values)
        return _answer(gm, page)

    @extend_schema(operation_id="delete_page", responses={204: None})
    def delete(self, request: Request, page_id: UUID) -> Response:
        """The GM removes a page, for good."""
        remove_page(*page_for(request.user, page_id))
        return Response(status=HTTPStatus.NO_CONTENT)


@extend_schema(operation_id="raise_page", request=None, responses=PinnedSerializer)
@api_view(["POST"])
def move_up(request: Request, page_id: UUID) -> Response:
    """The GM moves a page one place up."""
    gm, page = page_for(request.user, page_id)
    Body.of(request)

    def write() -> Response:
        raise_page(gm, page)
        return _answer(gm, page)

    return once(request, write)


def _answer(reader: Member, page: Page, status: int = HTTPStatus.OK) -> Response:
    return the_one(_data(reader, list(visible_pages(reader).filter(pk=page.pk))), status)


def _data(reader: Member, pages: Sequence[Page]) -> list[Any]:
    # Not their stored positions, whose gaps would count the GM's pages.
    places = {pk: at for at, pk in enumerate(visible_pages(reader).values_list("pk", flat=True), 1)}
    names = ["id", "title", "text", "gm_only", "edited", *(["version"] if reader.is_gm else [])]
    return [
        PinnedSerializer(
            {name: getattr(one, name) for name in names}
            | {
                "campaign": one.campaign_id,
                "html": render(one.text, reader.campaign),
                "place": places[one.pk],
            }
        ).data
        for one in pages
        if one.pk in places
    ]
