from typing import Any
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.numbered import NumberedQuery, Onward
from accounts.api.paging import LARGEST_LIMIT, Cursor, way_on
from asalto.search.hits import Hit, Sort
from asalto.search.results import PER_PAGE, Results
from asalto.search.terms import LONGEST_QUERY, Terms
from campaign.access import member_of, visible_scenes
from campaign.folding import without_nul


class QueryField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        return without_nul(super().to_internal_value(data))


class SearchQuerySerializer(NumberedQuery):
    q = QueryField(max_length=LONGEST_QUERY, help_text='Words and "quoted phrases", which must all be there.')
    scene = serializers.UUIDField(required=False, help_text="To look only in that scene.")
    limit = serializers.IntegerField(default=PER_PAGE, min_value=1, max_value=LARGEST_LIMIT)


class PieceSerializer(serializers.Serializer[Any]):
    text = serializers.CharField()
    match = serializers.BooleanField()


class HitSerializer(serializers.Serializer[Any]):
    sort = serializers.ChoiceField(Sort.values)
    id = serializers.UUIDField(help_text="Of the post, page, scene, fight, round, character or campaign.")
    title = serializers.CharField()
    where = serializers.CharField(help_text="The name of the scene or the round that it is in, if any.")
    when = serializers.DateTimeField()
    url = serializers.CharField(help_text="The path of the page that it leads to.")
    excerpt = PieceSerializer(many=True, help_text="Plain text, in pieces to be joined.")


class FoundSerializer(Onward):
    count = serializers.IntegerField()
    pages = serializers.IntegerField()
    results = HitSerializer(many=True)


@extend_schema(operation_id="search", parameters=[SearchQuerySerializer], responses=FoundSerializer)
@api_view(["GET"])
def search(request: Request, campaign_id: UUID) -> Response:
    """What you may read that has those words, the newest first. A page past the last is empty."""
    reader, query = member_of(request.user, campaign_id), SearchQuerySerializer.of(request)
    scene = get_object_or_404(visible_scenes(reader), pk=query["scene"]) if "scene" in query else None
    results, limit = Results(reader, Terms.read(query["q"]), scene), query["limit"]
    pages = results.pages(limit)
    counts = {"count": pages.count, "pages": pages.num_pages}
    if number := query.get("page"):
        hits = pages.page(number) if number <= pages.num_pages else ()
        return Response({**counts, "results": [_data(one) for one in hits]})
    found = results.following(Cursor.parse(query["cursor"]) if "cursor" in query else None, limit + 1)
    page = found[:limit]
    onward = way_on(request, query, Cursor(*page[-1][0]) if page else None, more=len(found) > limit)
    return Response({**counts, "results": [_data(hit) for _mark, hit in page], **onward})


def _data(hit: Hit) -> Any:
    named = {name: getattr(hit, name) for name in ("sort", "title", "where", "when", "url")}
    excerpt = [{"text": text, "match": match} for text, match in hit.excerpt()]
    return HitSerializer({**named, "id": hit.place.pk, "excerpt": excerpt}).data
