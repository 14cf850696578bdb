"""Posts, as a scene shows them."""

from collections.abc import Sequence
from dataclasses import dataclass
from uuid import UUID

from campaign.models import Character, Entry, Member
from story import kinds
from story.access import known, may_edit
from story.feed import tells
from story.models import Post
from story.shown_rolls import Rolls, rolls_in


@dataclass
class Told:
    post: Post
    character: Character | None  # who speaks, if the reader may know that they exist
    hearers: list[Character]
    editable: bool
    rolls: Rolls | None


@tells("story/post.html", kinds.POSTED, kinds.WHISPERED, kinds.WROTE_IN_SECRET, kinds.CHECK_ASKED)
def posts(reader: Member, entries: Sequence[Entry]) -> dict[UUID, Told]:
    found = Post.objects.filter(entry__in=entries).defer("folded").prefetch_related("entry__hearers")
    found = found.select_related("entry", "scene", "by", "editor", "portrait", "character__portrait")
    rolls = rolls_in(reader, found)
    return {
        post.entry_id: Told(
            post=post,
            character=known(reader, post.character),
            hearers=[one for one in post.entry.hearers.all() if not _whisperer(post, one)],
            editable=may_edit(reader, post),
            rolls=rolls.get(post.pk),
        )
        for post in found
    }


def _whisperer(post: Post, hearer: Character) -> bool:
    """The writer's own character hears it only so that they can read it."""
    if post.in_character:
        return hearer == post.character
    return post.by is not None and not post.by.is_gm and hearer.owner_id == post.by_id
