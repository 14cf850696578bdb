"""A post as one reader may see it."""

from collections import defaultdict
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

from rest_framework import serializers

from campaign.api.entries import LineSerializer
from campaign.models import Entry, Member, Scene
from story import telling
from story.access import open_cues
from story.api.scene_shapes import CueSerializer, PersonaSerializer
from story.markup import render
from story.models import Cue, Post
from story.shown_rolls import Rolls
from story.unread import read_up_to


class VoiceKind(StrEnum):
    NARRATOR = "narrator"
    CHARACTER = "character"
    NAME = "name"
    ASIDE = "aside"


VOICES = [one.value for one in VoiceKind]


class FallenRollSerializer(serializers.Serializer[Any]):
    place = serializers.IntegerField(help_text="From 1.")
    mark = serializers.CharField(help_text="The circled number that stands for it in the text, if any does.")
    character = serializers.UUIDField(source="character_id", allow_null=True)
    name = serializers.CharField(help_text="Whose roll it is.")
    reason = serializers.CharField()
    total = serializers.IntegerField(allow_null=True, help_text="Null where the roller's numbers are secret.")
    passed = serializers.BooleanField(allow_null=True, help_text="Null with no difficulty, or if withheld.")
    stand_in = serializers.CharField(help_text="The GM's name, if they rolled for a player.")
    lines = LineSerializer(many=True)


class AwaitedRollSerializer(serializers.Serializer[Any]):
    character = serializers.UUIDField(source="character_id")
    name = serializers.CharField()
    rollable = serializers.BooleanField(help_text="By you.")


class CalledCheckSerializer(serializers.Serializer[Any]):
    """The GM's call for a check."""

    title = serializers.CharField(source="called_for")
    awaited = AwaitedRollSerializer(many=True)
    difficulty = serializers.IntegerField(allow_null=True, help_text="Null for all but the GM.")
    outcome_withheld = serializers.BooleanField(help_text="False for all but the GM.")


class PostSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    scene = serializers.UUIDField()
    event = serializers.UUIDField(help_text="The id of its event in the chronicle.")
    created = serializers.DateTimeField()
    by = serializers.UUIDField(allow_null=True, help_text="A member's id.")
    by_name = serializers.CharField()
    voice = serializers.ChoiceField(VOICES)
    character = serializers.UUIDField(allow_null=True)
    speaker = serializers.CharField(help_text="Empty for the narrator, and for an aside.")
    portrait = serializers.CharField(allow_null=True, help_text="A picture's key.")
    text = serializers.CharField(help_text="Markdown.")
    html = serializers.CharField(help_text="The text, rendered and sanitized.")
    whispered_to = PersonaSerializer(
        many=True, allow_null=True, help_text="Null unless it is a whisper. Empty if only to the GM."
    )
    secret = serializers.BooleanField()
    awaits = CueSerializer(many=True)
    rolls = FallenRollSerializer(many=True)
    check = CalledCheckSerializer(allow_null=True)
    edited = serializers.DateTimeField(allow_null=True)
    editor = serializers.UUIDField(allow_null=True, help_text="The member who last edited it.")
    unread = serializers.BooleanField()
    version = serializers.IntegerField(required=False, help_text="For those who may edit it.")


def posts_data(reader: Member, scene: Scene, entries: Sequence[Entry]) -> list[Any]:
    told, read = telling.posts(reader, entries), read_up_to(reader, scene)
    cues = defaultdict(list)
    for cue in open_cues(reader).filter(post__entry__in=entries):
        cues[cue.post.entry_id].append(cue)
    return [_data(reader, told[one.pk], cues[one.pk], read) for one in entries if one.pk in told]


def _data(reader: Member, told: telling.Told, cues: list[Cue], read: int) -> Any:
    post, character, rolls = told.post, told.character, told.rolls or Rolls()
    portrait = (character and character.portrait) or post.portrait
    data = {
        **{name: getattr(post, name) for name in ("id", "created", "speaker", "text", "edited")},
        "scene": post.scene_id,
        "event": post.entry_id,
        "by": post.by_id,
        "by_name": post.by.name if post.by else "",
        "voice": _voice(post, known=character is not None),
        "character": character and character.pk,
        "portrait": portrait and portrait.key,
        "html": render(post.text, reader.campaign),
        "whispered_to": told.hearers if post.entry.whispered else None,
        "secret": post.entry.gm_only,
        "awaits": cues,
        "rolls": rolls.fallen,
        "check": rolls if rolls.called_for else None,
        "editor": post.editor_id,
        "unread": post.entry.number > read and post.by_id != reader.pk,
    }
    return PostSerializer(data | {"version": post.version} if told.editable else data).data


def _voice(post: Post, *, known: bool) -> VoiceKind:
    """A hidden character reads as a name that the GM made up."""
    if not post.in_character:
        return VoiceKind.ASIDE
    return VoiceKind.CHARACTER if known else VoiceKind.NAME if post.speaker else VoiceKind.NARRATOR
