from http import HTTPStatus
from uuid import UUID

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.idempotency import once
from accounts.api.paging import page_of, paged
from accounts.api.versions import matching
from campaign.access import member_of, scene_for, visible_characters, visible_entries, visible_scenes
from campaign.actions.guards import require_gm
from campaign.api.requests import Body
from campaign.models import Member, Scene
from story.access import cast_of
from story.actions.cues import pass_turn
from story.actions.scenes import begin_scene, edit_scene
from story.api.answers import the_one
from story.api.scene_shapes import (
    BookmarkSerializer,
    NewSceneSerializer,
    SceneEditSerializer,
    SceneSerializer,
    ScenesQuery,
    scenes_data,
)
from story.unread import headings_of, move_bookmark


class Scenes(APIView):
    @extend_schema(operation_id="list_scenes", parameters=[ScenesQuery], responses=page_of(SceneSerializer))
    def get(self, request: Request, campaign_id: UUID) -> Response:
        """The scenes that you can read, oldest first."""
        reader, query = member_of(request.user, campaign_id), ScenesQuery.of(request)
        scenes = visible_scenes(reader)
        if "finished" in query:
            scenes = scenes.filter(finished=query["finished"])
        if "character" in query:
            scenes = scenes.filter(cast=get_object_or_404(visible_characters(reader), pk=query["character"]))
        if wanted := {name: query[name] for name in ("unread", "awaits_you") if name in query}:
            fitting = [
                pk
                for pk, one in headings_of(reader, scenes).items()
                if wanted.items() <= {"unread": one.unread > 0, "awaits_you": one.cued}.items()
            ]
            scenes = scenes.filter(pk__in=fitting)
        return paged(request, query, scenes, lambda some: scenes_data(reader, some))

    @extend_schema(operation_id="create_scene", request=NewSceneSerializer, responses={201: SceneSerializer})
    def post(self, request: Request, campaign_id: UUID) -> Response:
        """The GM begins a scene."""
        gm, body = require_gm(member_of(request.user, campaign_id)), NewSceneSerializer.of(request)
        return once(request, lambda: _answer(gm, begin_scene(gm, **body), HTTPStatus.CREATED))


class OneScene(APIView):
    @extend_schema(operation_id="get_scene", responses=SceneSerializer)
    def get(self, request: Request, scene_id: UUID) -> Response:
        """A scene, and whose reply it awaits."""
        return _answer(*scene_for(request.user, scene_id))

    @extend_schema(operation_id="edit_scene", request=SceneEditSerializer, responses=SceneSerializer)
    def patch(self, request: Request, scene_id: UUID) -> Response:
        """The GM renames a scene, changes its cast or its readers, finishes it or opens it again."""
        gm, scene = scene_for(request.user, scene_id)
        require_gm(gm)
        values = {
            **{name: getattr(scene, name) for name in ("title", "public", "finished")},
            "cast": [one.pk for one in cast_of(scene)],
            "guests": [one.pk for one in scene.guests.current()],
            **SceneEditSerializer.of(request),
        }
        with matching(request, scene.version) as version:
            edit_scene(gm, scene, version=version, **values)
        return _answer(gm, scene)


@extend_schema(operation_id="mark_scene_read", request=BookmarkSerializer, responses=SceneSerializer)
@api_view(["POST"])
def mark_read(request: Request, scene_id: UUID) -> Response:
    """Moves your bookmark on, never back. Reading through the API does not move it."""
    (reader, scene), body = scene_for(request.user, scene_id), BookmarkSerializer.of(request)
    entries = visible_entries(reader).filter(scene=scene)
    last = get_object_or_404(entries, pk=body["up_to"]) if "up_to" in body else entries.first()

    def write() -> Response:
        if last:
            move_bookmark(reader, scene, last)
        return _answer(reader, scene)

    return once(request, write)


@extend_schema(operation_id="pass_turn", request=None, responses=SceneSerializer)
@api_view(["POST"])
def nothing_to_add(request: Request, scene_id: UUID) -> Response:
    """You have nothing to add, so the scene no longer awaits you."""
    reader, scene = scene_for(request.user, scene_id)
    Body.of(request)

    def write() -> Response:
        pass_turn(reader, scene)
        return _answer(reader, scene)

    return once(request, write)


def _answer(reader: Member, scene: Scene, status: int = HTTPStatus.OK) -> Response:
    return the_one(scenes_data(reader, [scene]), status)
