"""Telling a post that was sent twice."""

from collections.abc import Iterable, Sequence
from datetime import timedelta

from django.utils import timezone

from campaign.models import Character
from story.models import Post, Roll

DOUBLE_TAP = timedelta(seconds=10)


def twins_of(
    post: Post, hearers: list[Character] | None, rolls: Sequence[Roll], *, secret: bool
) -> list[Post]:
    """The same post with the same rolls, sent a moment ago by a second tap."""
    recent = post.scene.posts.filter(
        by=post.by, created__gt=timezone.now() - DOUBLE_TAP, entry__gm_only=secret
    )
    twins = recent.filter(text=post.text, speaker=post.speaker, entry__whispered=hearers is not None)
    return [
        one
        for one in twins
        if set(one.entry.hearers.all()) == set(hearers or ()) and _asks(one.rolls.all()) == _asks(rolls)
    ]


def _asks(rolls: Iterable[Roll]) -> list[tuple[object, ...]]:
    return [(one.character_id, one.formula, one.modifier, one.reason) for one in rolls]
