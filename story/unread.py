"""What each member has yet to read."""

from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import Count, Max, OuterRef, Prefetch, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaign.access import visible_scenes
from campaign.models import Character, Entry, Member, Scene
from story.access import is_cued, open_cues
from story.feed import story_entries
from story.models import Bookmark, Cue


@dataclass
class Heading:
    """A scene in a list."""

    scene: Scene
    unread: int = 0
    latest: int = 0  # for ordering only
    cued: bool = False  # the reader's reply is awaited
    awaited: list[str] = field(default_factory=list)  # characters' names
    cues: list[Cue] = field(default_factory=list)


def headings(reader: Member, *, finished: bool = False) -> list[Heading]:
    """The liveliest first."""
    found = headings_of(reader, visible_scenes(reader).filter(finished=finished), cues=not finished)
    return sorted(found.values(), key=lambda one: (one.latest > 0, -one.latest))


def headings_of(reader: Member, scenes: QuerySet[Scene], *, cues: bool = True) -> dict[UUID, Heading]:
    scenes = scenes.prefetch_related(Prefetch("cast", Character.objects.filter(deleted=None).only("name")))
    found = {one.pk: Heading(one) for one in scenes}
    read = Subquery(reader.bookmarks.filter(scene=OuterRef("scene")).values("number"))
    new = Q(number__gt=Coalesce(read, 0)) & ~Q(by=reader)
    counts = story_entries(reader).filter(scene__in=found).order_by().values("scene")
    for row in counts.annotate(unread=Count("pk", filter=new), latest=Max("number")):
        found[row["scene"]].unread, found[row["scene"]].latest = row["unread"], row["latest"]
    for cue in open_cues(reader).filter(post__scene__in=found) if cues else ():
        heading = found[cue.post.scene_id]
        heading.cues.append(cue)
        heading.cued |= is_cued(reader, cue)
        if cue.character and cue.character.name not in heading.awaited:
            heading.awaited.append(cue.character.name)
    return found


def read_up_to(reader: Member, scene: Scene) -> int:
    return reader.bookmarks.filter(scene=scene).values_list("number", flat=True).first() or 0


def read_elsewhere(reader: Member, scene: Scene, shown: Q) -> None:
    """Another page has shown these entries. The bookmark passes them, up to the first that it has not."""
    unread = story_entries(reader).filter(scene=scene, number__gt=read_up_to(reader, scene))
    if missed := unread.exclude(shown | Q(by=reader)).first():
        unread = unread.filter(number__lt=missed.number)
    if last := unread.last():
        move_bookmark(reader, scene, last)


def move_bookmark(reader: Member, scene: Scene, last: Entry) -> None:
    """Never backward. It is the reader's alone, so it takes no lock and leaves no entry."""
    bookmark, _new = Bookmark.objects.get_or_create(
        member=reader, scene=scene, defaults={"number": last.number}
    )
    if bookmark.number < last.number:
        Bookmark.objects.filter(pk=bookmark.pk, number__lt=last.number).update(number=last.number)
