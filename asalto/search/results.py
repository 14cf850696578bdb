"""All that a search finds for one reader. Every source starts from what they may see."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet, Window
from django.db.models.functions import Coalesce
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from asalto.search.hits import Hit, Sort, of_order, of_page, of_post, of_roll, of_round
from asalto.search.terms import Terms
from campaign.access import controls, visible_characters, visible_scenes
from campaign.models import Member, Scene
from combat.access import visible_encounters
from combat.models import Order, Round, Status
from story.access import visible_pages, visible_posts
from story.models import Roll

PER_PAGE = 20
AT_HAND = 10 * PER_PAGE  # older results take a second pass

Mark = tuple[datetime, UUID]  # a result's place in the order


@dataclass(frozen=True)
class Source:
    """Texts that grow with the years, and so are matched, counted and sorted by the database."""

    rows: QuerySet[Any]
    when: F | Coalesce
    hit: Callable[[Terms, Any, datetime], Hit]
    related: tuple[str, ...]


@dataclass(frozen=True)
class Matches:
    source: Source
    total: int
    newest: dict[UUID, datetime]

    @classmethod
    def of(cls, source: Source, terms: Terms, most: int, past: Mark | None = None) -> "Matches":
        """One pass over the texts both counts and sorts them."""
        rows = source.rows.filter(terms.in_sql()).annotate(when=source.when, total=Window(Count("pk")))
        if past:
            rows = rows.filter(Q(when__lt=past[0]) | Q(when=past[0], pk__lt=past[1]))
        found = list(rows.order_by("-when", "-pk").values_list("pk", "when", "total")[:most])
        return cls(source, found[0][2] if found else 0, {pk: when for pk, when, _total in found})


class Results:
    """Newest first. A paginator can count and slice it, and only the slice's texts are loaded."""

    def __init__(self, reader: Member, terms: Terms, scene: Scene | None = None) -> None:
        self.terms = terms
        self.named = list(_named(reader, terms, scene)) if terms else []
        self.matches = [Matches.of(one, terms, AT_HAND) for one in _sources(reader, scene)] if terms else []

    def count(self) -> int:
        return len(self.named) + sum(one.total for one in self.matches)

    def __getitem__(self, wanted: slice) -> list[Hit]:
        matches = [
            Matches.of(one.source, self.terms, wanted.stop) if min(one.total, wanted.stop) > AT_HAND else one
            for one in self.matches
        ]
        return list(self._load(matches, self._order(matches)[wanted]).values())

    def following(self, past: Mark | None, most: int) -> list[tuple[Mark, Hit]]:
        """Unlike a slice, it does not shift when a newer text matches."""
        matches = [
            Matches.of(one.source, self.terms, most, past)
            if one.total > AT_HAND and (past or most > AT_HAND)
            else one
            for one in self.matches
        ]
        marks = [one for one in self._order(matches) if not past or one < past][:most]
        return list(self._load(matches, marks).items())

    def _order(self, matches: list[Matches]) -> list[Mark]:
        order = [(one.when, one.place.pk) for one in self.named]
        order += [(when, pk) for one in matches for pk, when in one.newest.items()]
        return sorted(order, reverse=True)

    def _load(self, matches: list[Matches], marks: list[Mark]) -> dict[Mark, Hit]:
        hits = {one.place.pk: one for one in self.named}
        shown = [pk for _when, pk in marks]
        for one in matches:
            rows = one.source.rows.model.objects.filter(pk__in=[pk for pk in shown if pk in one.newest])
            for row in rows.select_related(*one.source.related):
                hits[row.pk] = one.source.hit(self.terms, row, one.newest[row.pk])
        return {(when, pk): hits[pk] for when, pk in marks if pk in hits}

    def pages(self, size: int = PER_PAGE) -> "Paginator[Hit]":
        return Paginator(self, size)  # type: ignore[arg-type]


def _sources(reader: Member, scene: Scene | None) -> Iterator[Source]:
    posts, fights = visible_posts(reader), visible_encounters(reader)
    if scene:
        posts, fights = posts.filter(scene=scene), fights.filter(scene=scene)
    else:
        yield Source(visible_pages(reader), Coalesce("edited", "created"), of_page, ("campaign",))
    yield Source(posts, F("created"), of_post, ("by", "entry", "scene"))
    rolls = Roll.objects.filter(
        Exists(posts.filter(pk=OuterRef("post"))), post__scene__campaign=reader.campaign
    )
    yield Source(rolls, F("created"), of_roll, ("by", "post__scene"))
    # Until a round is resolved, its narration and its orders are secret.
    rounds = Round.objects.filter(encounter__in=fights, status=Status.RESOLVED)
    yield Source(rounds, Coalesce("entry__created", "created"), of_round, ("encounter",))
    orders = Order.objects.filter(round__in=rounds, character__in=visible_characters(reader))
    resolved = Coalesce("round__entry__created", "created")
    yield Source(orders, resolved, of_order, ("character", "round__encounter"))


def _named(reader: Member, terms: Terms, scene: Scene | None) -> Iterator[Hit]:
    """Names and notes are few, so they are folded as they are read."""
    fights = visible_encounters(reader).filter(scene=scene) if scene else visible_encounters(reader)
    hits = [
        Hit(terms, Sort.FIGHT, one.created, one, one.name, where=one.scene.title)
        for one in fights.defer("closing")
    ]
    if not scene:
        hits += [Hit(terms, Sort.SCENE, one.created, one, one.title) for one in visible_scenes(reader)]
        hits += [
            Hit(terms, Sort.CHARACTER, one.created, one, one.name, one.notes if controls(reader, one) else "")
            for one in visible_characters(reader).only("campaign", "created", "name", "notes", "owner")
        ]
    yield from (one for one in hits if terms.stand_in(f"{one.title}\n{one.text}"))
    campaign = reader.campaign
    if reader.is_gm and not scene and terms.stand_in(campaign.gm_notes):
        yield Hit(terms, Sort.NOTES, campaign.created, campaign, capfirst(_("GM's notes")), campaign.gm_notes)
