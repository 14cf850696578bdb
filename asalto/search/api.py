from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from asalto.search.hits import Hit, Sort
from asalto.search.results import Results
from asalto.search.terms import LONGEST_QUERY, Terms
from campaign.access import member_of, visible_scenes
from campaign.folding import without_nul


class QueryField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        return without_nul(super().to_internal_value(data))


class SearchQuerySerializer(serializers.Serializer[Any]):
    q = QueryField(max_length=LONGEST_QUERY, help_text='Words and "quoted phrases", which must all be there.')
    scene = serializers.UUIDField(required=False, help_text="To look only in that scene.")
    page = serializers.IntegerField(default=1, min_value=1)


class PieceSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    match = serializers.BooleanField()


class HitSerializer(serializers.Serializer[Any]):
    sort = serializers.ChoiceField(Sort.values)
    title = serializers.CharField()
    where = serializers.CharField(help_text="The name of the scene or the round that it is in, if any.")
    when = serializers.DateTimeField()
    url = serializers.CharField(help_text="The path of the page that it leads to.")
    excerpt = PieceSerializer(many=True, help_text="Plain text, in pieces to be joined.")


class FoundSerializer(serializers.Serializer[Any]):
    count = serializers.IntegerField()
    pages = serializers.IntegerField()
    results = HitSerializer(many=True)


@extend_schema(operation_id="search", parameters=[SearchQuerySerializer], responses=FoundSerializer)
@api_view(["GET"])
def search(request: Request, campaign_id: UUID) -> Response:
    """What you may read that has those words, the newest first. A page past the last is empty."""
    reader, query = member_of(request.user, campaign_id), SearchQuerySerializer(data=request.query_params)
    query.is_valid(raise_exception=True)
    asked = query.validated_data
    scene = get_object_or_404(visible_scenes(reader), pk=asked["scene"]) if "scene" in asked else None
    pages = Results(reader, Terms.read(asked["q"]), scene).pages()
    hits = pages.page(asked["page"]) if asked["page"] <= pages.num_pages else ()
    found = {"count": pages.count, "pages": pages.num_pages, "results": [_data(one) for one in hits]}
    return Response(FoundSerializer(found).data)


def _data(hit: Hit) -> dict[str, Any]:
    named = {name: getattr(hit, name) for name in ("sort", "title", "where", "when", "url")}
    return {**named, "excerpt": [{"text": text, "match": match} for text, match in hit.excerpt()]}
