"""What a character can roll, the GM's call for a check, and the answer to it."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.idempotency import once
from campaign.access import character_for, scene_for, sees_numbers, visible_character
from campaign.actions.guards import require_gm
from campaign.api.requests import Body
from campaign.rules import say
from rulesets.core.checks import title_of
from rulesets.dice.limits import MAX_LENGTH
from story.access import post_for
from story.actions.challenges import call_for_check, make_check
from story.api.post_shapes import PostSerializer
from story.api.posts import post_answer
from story.api.scene_shapes import id_list
from story.forms.rolls import LARGEST_DIFFICULTY, LONGEST_CALL


class SheetCheckSerializer(serializers.Serializer[Any]):
    id = serializers.CharField(help_text="Send it as a `check`.")
    title = serializers.CharField()
    group = serializers.CharField()
    dice = serializers.CharField()
    bonus = serializers.IntegerField(help_text="In the state that the character is in.")
    listed = serializers.BooleanField(help_text="The pages' menus offer it.")


class SheetChecksSerializer(serializers.Serializer[Any]):
    checks = SheetCheckSerializer(many=True)


class CheckCallSerializer(Body):
    characters = id_list("Who rolls: the cast, or in secret NPCs too.", min_length=1)
    check = serializers.CharField(max_length=MAX_LENGTH, help_text="A check's id.")
    difficulty = serializers.IntegerField(
        allow_null=True, default=None, min_value=-LARGEST_DIFFICULTY, max_value=LARGEST_DIFFICULTY
    )
    text = serializers.CharField(max_length=LONGEST_CALL, allow_blank=True, default="")
    outcome_shown = serializers.BooleanField(default=True, help_text="Players see who succeeds.")
    secret = serializers.BooleanField(default=False, help_text="Rolled at once; no player learns of it.")


class CheckAnswerSerializer(Body):
    character = serializers.UUIDField(
        required=False, help_text="Left out, the GM rolls for all who are missing."
    )


@extend_schema(operation_id="list_checks", responses=SheetChecksSerializer)
@api_view(["GET"])
def of_character(request: Request, character_id: UUID) -> Response:
    """The checks that a character can make, if you may see its numbers."""
    reader, character = character_for(request.user, character_id)
    if not sees_numbers(reader, character):
        require_gm(reader)
    ruleset = reader.campaign.ruleset
    checks = [
        {
            **{name: getattr(one, name) for name in ("id", "dice", "bonus", "listed")},
            "title": title_of(one.id, ruleset.wording, get_language()),
            "group": say(one.group),
        }
        for one in ruleset.checks(character.in_rules())
    ]
    return Response(SheetChecksSerializer({"checks": checks}).data)


@extend_schema(operation_id="call_for_check", request=CheckCallSerializer, responses={201: PostSerializer})
@api_view(["POST"])
def call(request: Request, scene_id: UUID) -> Response:
    """The GM calls for a check, in a post. Players never see its difficulty."""
    gm, scene = scene_for(request.user, scene_id)
    require_gm(gm)
    body = CheckCallSerializer.of(request)
    return once(request, lambda: post_answer(gm, call_for_check(gm, scene, **body), HTTPStatus.CREATED))


@extend_schema(operation_id="make_check", request=CheckAnswerSerializer, responses=PostSerializer)
@api_view(["POST"])
def roll(request: Request, post_id: UUID) -> Response:
    """Rolls the check that this post calls for. One that has been rolled stays as it fell."""
    (by, post), body = post_for(request.user, post_id), CheckAnswerSerializer.of(request)
    key = visible_character(by, body["character"]).key if "character" in body else None

    def write() -> Response:
        make_check(by, post, key)
        return post_answer(by, post)

    return once(request, write)
