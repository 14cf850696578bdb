from http import HTTPStatus
from uuid import UUID

from django.db.models import Exists, OuterRef, Q
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import page_of
from accounts.api.versions import matching
from accounts.refusals import Invalid
from campaign.access import scene_for, visible_characters
from campaign.api.entries import EntriesQuery, paged_entries
from campaign.models import Member
from story.access import post_for
from story.actions.posting import edit_post, require_editor, write_post
from story.api.answers import the_one
from story.api.post_bodies import NewPostSerializer, PostEditSerializer, post_values
from story.api.post_shapes import PostSerializer, posts_data
from story.feed import story_entries
from story.models import Post, Roll
from story.unread import read_up_to


class PostsQuery(EntriesQuery):
    character = serializers.UUIDField(required=False, help_text="In its voice.")
    by = serializers.UUIDField(required=False, help_text="A member's id.")
    in_character = serializers.BooleanField(required=False, help_text="False for asides.")
    whispered = serializers.BooleanField(required=False)
    has_rolls = serializers.BooleanField(required=False)
    unread = serializers.BooleanField(required=False)


class Posts(APIView):
    @extend_schema(operation_id="list_posts", parameters=[PostsQuery], responses=page_of(PostSerializer))
    def get(self, request: Request, scene_id: UUID) -> Response:
        """The posts that you can read in a scene, oldest first. It marks nothing as read."""
        (reader, scene), query = scene_for(request.user, scene_id), PostsQuery.of(request)
        entries = story_entries(reader).filter(scene=scene, post__isnull=False)
        if "character" in query:
            speaker = get_object_or_404(visible_characters(reader), pk=query["character"])
            entries = entries.filter(post__character=speaker)
        if "by" in query:
            entries = entries.filter(post__by=query["by"])
        tests = {
            "in_character": Q(post__in_character=True),
            "whispered": Q(whispered=True),
            "has_rolls": Q(Exists(Roll.objects.filter(post__entry=OuterRef("pk")))),
            "unread": Q(number__gt=read_up_to(reader, scene)) & ~Q(by=reader),
        }
        for name in tests.keys() & query.keys():
            entries = entries.filter(tests[name] if query[name] else ~tests[name])
        return paged_entries(
            request, query, reader.campaign, entries, lambda some: posts_data(reader, scene, some)
        )

    @extend_schema(operation_id="create_post", request=NewPostSerializer, responses={201: PostSerializer})
    def post(self, request: Request, scene_id: UUID) -> Response:
        """Writes a post, and rolls its dice. The same post within ten seconds gives the first one back."""
        by, scene = scene_for(request.user, scene_id)
        values = post_values(by, NewPostSerializer.of(request))
        try:
            return once(request, lambda: post_answer(by, write_post(by, scene, **values), HTTPStatus.CREATED))
        except Invalid as refusal:
            if refusal.field == "voice":  # the page has one menu for both
                refusal.field = "character"
            raise


class OnePost(APIView):
    @extend_schema(operation_id="get_post", responses=PostSerializer)
    def get(self, request: Request, post_id: UUID) -> Response:
        """A post, with its rolls."""
        return post_answer(*post_for(request.user, post_id))

    @extend_schema(operation_id="edit_post", request=PostEditSerializer, responses=PostSerializer)
    def patch(self, request: Request, post_id: UUID) -> Response:
        """Its writer or the GM changes its text. Its rolls stay as they fell."""
        by, post = post_for(request.user, post_id)
        require_editor(by, post)
        text = PostEditSerializer.of(request).get("text", post.text)
        with matching(request, post.version) as version:
            edit_post(by, post, version=version, text=text)
        return post_answer(by, post)


def post_answer(reader: Member, post: Post, status: int = HTTPStatus.OK) -> Response:
    return the_one(posts_data(reader, post.scene, [post.entry]), status)
