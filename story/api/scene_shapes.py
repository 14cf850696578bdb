from collections.abc import Sequence
from typing import Any

from django.db.models import Prefetch
from rest_framework import serializers

from accounts.api.paging import PageQuery
from campaign.access import visible_scenes
from campaign.api.requests import Body
from campaign.models import Member, Scene
from story.access import may_write
from story.unread import headings_of

MOST_IDS = 200


def id_list(help_text: str, **options: Any) -> serializers.ListField:
    return serializers.ListField(
        child=serializers.UUIDField(), max_length=MOST_IDS, help_text=help_text, **options
    )


class PersonaSerializer(serializers.Serializer[Any]):
    """A character in the story."""

    id = serializers.UUIDField()
    name = serializers.CharField()


class CueSerializer(serializers.Serializer[Any]):
    """A reply or a check that a post still awaits."""

    post = serializers.UUIDField(source="post_id")
    character = serializers.UUIDField(source="character_id", allow_null=True, help_text="Null for the GM.")


class SceneSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    campaign = serializers.UUIDField()
    title = serializers.CharField()
    created = serializers.DateTimeField()
    cast = PersonaSerializer(many=True)
    guests = serializers.ListField(child=serializers.UUIDField(), help_text="Other members who read it.")
    public = serializers.BooleanField()
    finished = serializers.BooleanField()
    unread = serializers.IntegerField(help_text="Others' posts and rounds past your bookmark.")
    awaits = CueSerializer(many=True)
    awaits_you = serializers.BooleanField()
    writable = serializers.BooleanField()
    version = serializers.IntegerField(required=False, help_text="For the GM.")


class ScenesQuery(PageQuery):
    finished = serializers.BooleanField(required=False)
    character = serializers.UUIDField(required=False, help_text="In the cast.")
    unread = serializers.BooleanField(required=False, help_text="Whether it has anything unread.")
    awaits_you = serializers.BooleanField(required=False)


class NewSceneSerializer(Body):
    title = serializers.CharField(max_length=100)
    cast = id_list("Players' characters.", default=list)
    guests = id_list("Other members who may read it.", default=list)
    public = serializers.BooleanField(default=False, help_text="The whole table reads it, spectators too.")


class SceneEditSerializer(Body):
    title = serializers.CharField(max_length=100, required=False)
    cast = id_list("The whole cast.", required=False)
    guests = id_list("All the guests.", required=False)
    public = serializers.BooleanField(required=False)
    finished = serializers.BooleanField(required=False)


class BookmarkSerializer(Body):
    up_to = serializers.UUIDField(required=False, help_text="An event's id, or a post's `event`. Else, all.")


def scenes_data(reader: Member, scenes: Sequence[Scene]) -> list[Any]:
    guests = Prefetch("guests", Member.objects.current().order_by("created", "pk"))
    rows = visible_scenes(reader).filter(pk__in=[one.pk for one in scenes]).prefetch_related(guests)
    found, shown = headings_of(reader, rows), []
    for heading in (found[one.pk] for one in scenes if one.pk in found):
        scene = heading.scene
        data = {
            **{name: getattr(scene, name) for name in ("id", "title", "created", "public", "finished")},
            "campaign": scene.campaign_id,
            "cast": scene.cast.all(),
            "guests": [one.pk for one in scene.guests.all()],
            "unread": heading.unread,
            "awaits": heading.cues,
            "awaits_you": heading.cued,
            "writable": may_write(reader, scene),
        }
        shown.append(SceneSerializer(data | {"version": scene.version} if reader.is_gm else data).data)
    return shown
