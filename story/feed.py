"""A scene as one reader reads it: its posts, and whatever else the apps tell as part of the story."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import QuerySet

from campaign.access import visible_entries
from campaign.chronicle.writing import Kind
from campaign.models import Entry, Member, Scene

PER_PAGE = 25


@dataclass(frozen=True)
class Tale:
    """Its template finds it as `tale`."""

    entry: Entry
    template: str
    of: Any


# Gives, by entry id, what the template shows of each entry. It makes a fixed number of queries.
Gather = Callable[[Member, Sequence[Entry]], Mapping[UUID, Any]]
TELLERS: dict[str, tuple[str, Gather]] = {}


def tells(template: str, *kinds: Kind) -> Callable[[Gather], Gather]:
    def register(gather: Gather) -> Gather:
        TELLERS.update({kind.key: (template, gather) for kind in kinds})
        return gather

    return register


def story_entries(reader: Member) -> QuerySet[Entry]:
    """Of all the scenes that they can read, oldest first."""
    entries = visible_entries(reader).filter(kind__in=TELLERS, scene__isnull=False, undone=False)
    return entries.select_related("by", "character", "scene").order_by("number")


def entries_at(entries: QuerySet[Entry], start: int, size: int, total: int) -> list[Entry]:
    """So many from that place on, reached from the nearer end. Those skipped are read in the index alone."""
    if not size:
        return []
    numbers, after = entries.values_list("number", flat=True), total - start - size
    first = numbers[start:] if start <= after else numbers.reverse()[after + size - 1 :]
    return list(entries.filter(number__gte=next(iter(first[:1]), 0))[:size])


def place_of(reader: Member, scene: Scene, entry: Entry) -> str:
    """Its page depends on how much of the scene the reader may see."""
    number = story_entries(reader).filter(scene=scene, number__lt=entry.number).count() // PER_PAGE + 1
    return f"{scene.get_absolute_url()}?page={number}#tale-{entry.pk}"


def tales(reader: Member, entries: Iterable[Entry]) -> list[Tale]:
    entries, by_teller = list(entries), defaultdict(list)
    for entry in entries:
        by_teller[TELLERS[entry.kind]].append(entry)
    found = {
        pk: of for (_template, gather), some in by_teller.items() for pk, of in gather(reader, some).items()
    }
    return [Tale(one, TELLERS[one.kind][0], found[one.pk]) for one in entries if one.pk in found]
