"""Entries as programs read them: in words, and with the ids of what they are about."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from rest_framework import serializers

from campaign.api.entries import LineSerializer
from campaign.chronicle.groups import Group, group_of
from campaign.chronicle.reading import passages
from campaign.chronicle.writing import author_of
from campaign.models import Entry, Member
from combat.models import Round
from story.access import known, visible_pages
from story.models import Post


class ChronicleEventSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    kind = serializers.CharField(
        help_text="Stable, such as `round.resolved`. Pass over any that you do not know."
    )
    subject = serializers.ChoiceField(Group.values)
    text = serializers.CharField(help_text="Plain text, in the language of `Accept-Language`.")
    changes = serializers.ListField(
        child=serializers.CharField(), help_text="What an edit changed, in words."
    )
    lines = LineSerializer(many=True, help_text="What the rules did, outside rounds and posts.")
    created = serializers.DateTimeField()
    game_time = serializers.IntegerField()
    by = serializers.UUIDField(allow_null=True, help_text="A member's id.")
    by_name = serializers.CharField(help_text="Empty for what happens by itself.")
    undone = serializers.BooleanField()
    whispered = serializers.BooleanField()
    gm_only = serializers.BooleanField()
    scene = serializers.UUIDField(allow_null=True)
    character = serializers.UUIDField(allow_null=True)
    post = serializers.UUIDField(allow_null=True)
    page = serializers.UUIDField(allow_null=True)
    encounter = serializers.UUIDField(allow_null=True)
    round = serializers.IntegerField(allow_null=True, help_text="Its number in that encounter.")
    round_id = serializers.UUIDField(allow_null=True, help_text="Of the round that this event resolved.")


def events_data(reader: Member, entries: Sequence[Entry]) -> list[Any]:
    """Of entries that they may see, in a fixed number of queries."""
    about = _About(reader, entries)
    return [
        ChronicleEventSerializer(
            {
                **{name: getattr(entry, name) for name in _COLUMNS},
                "subject": group_of(entry.kind),
                "text": passage.text,
                "changes": passage.changes,
                "lines": passage.lines,
                "by": entry.by_id,
                "by_name": author_of(entry),
                **about.ids(entry),
            }
        ).data
        for entry, passage in zip(entries, passages(reader, entries), strict=True)
    ]


_COLUMNS = ("id", "kind", "created", "game_time", "undone", "whispered", "gm_only")


class _About:
    """A row points to the entry of its making. Later entries name it by its key, which an import keeps."""

    def __init__(self, reader: Member, entries: Sequence[Entry]) -> None:
        self._reader = reader
        posts = Post.objects.filter(
            Q(entry__in=entries)
            | Q(key__in=_keys(entries, "post"), scene__in={one.scene_id for one in entries})
        )
        self._posts = _index(posts.select_related("character").defer("text", "folded"))
        fights = reader.campaign.encounters.filter(
            Q(entry__in=entries) | Q(key__in=_keys(entries, "encounter"))
        )
        self._fights = _index(fights.only("key", "entry", "campaign"))
        self._rounds = {
            one.entry_id: one for one in Round.objects.filter(entry__in=entries).only("entry", "encounter")
        }
        self._pages = dict(
            visible_pages(reader).filter(key__in=_keys(entries, "page")).values_list("key", "pk")
        )

    def ids(self, entry: Entry) -> dict[str, UUID | int | None]:
        post = self._posts.get(entry.pk) or self._posts.get(_key(entry, "post"))
        fight = self._fights.get(entry.pk) or self._fights.get(_key(entry, "encounter"))
        played, number = self._rounds.get(entry.pk), entry.data.get("round")
        speaker = post and known(self._reader, post.character)
        return {
            "scene": entry.scene_id,
            "character": entry.character_id or (speaker.pk if speaker else None),
            "post": post and post.pk,
            "page": self._pages.get(_key(entry, "page")),
            "encounter": played.encounter_id if played else fight and fight.pk,
            "round": number if isinstance(number, int) else None,
            "round_id": played.pk if played else None,
        }


def _index(rows: QuerySet[Any]) -> dict[UUID | str, Any]:
    return {name: one for one in rows for name in (one.entry_id, one.key)}


def _key(entry: Entry, name: str) -> str:
    key = entry.data.get(name)
    return key if isinstance(key, str) else ""  # an imported entry may hold anything


def _keys(entries: Sequence[Entry], name: str) -> set[str]:
    return {_key(one, name) for one in entries}
