"""What each member has yet to read."""

from dataclasses import dataclass, field
from uuid import UUID

from django.db.models import OuterRef, Prefetch, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from campaign.access import visible_scenes
from campaign.counting import MOST_COUNTED, RowCount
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
    """The liveliest first. Their counts are for a badge, and stop past `MOST_COUNTED`."""
    scenes = visible_scenes(reader).filter(finished=finished)
    found = headings_of(reader, scenes, cues=not finished, most=MOST_COUNTED + 1)
    return sorted(found.values(), key=lambda one: (one.latest > 0, -one.latest))


def headings_of(
    reader: Member, scenes: QuerySet[Scene], *, cues: bool = True, most: int | None = None
) -> dict[UUID, Heading]:
    """With `most`, it stops counting a scene's unread entries there."""
    told = story_entries(reader).filter(scene=OuterRef("pk")).values("number")
    read = reader.bookmarks.filter(scene=OuterRef(OuterRef("pk"))).values("number")
    new = told.filter(number__gt=Coalesce(Subquery(read), 0)).exclude(by=reader)
    counted = scenes.annotate(unread=RowCount(new[:most]), latest=Subquery(told.reverse()[:1]))
    cast = Prefetch("cast", Character.objects.filter(deleted=None).only("name"))
    found = {one.pk: Heading(one, one.unread, one.latest or 0) for one in counted.prefetch_related(cast)}
    for cue in open_cues(reader).filter(scene__in=found) if cues and found else ():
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
