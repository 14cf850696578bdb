"""The file, a piece at a time, so that years of play never sit in memory."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from django.db.models import Prefetch
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString, mark_safe

from asalto.book.binding import Binding
from campaign.access import visible_characters, visible_scenes
from campaign.models import Entry, Member, Scene
from story.access import visible_pages
from story.feed import story_entries, tales

BATCH = 100
STYLES = Path(__file__).parents[1] / "static" / "asalto"


def book(reader: Member, language: str) -> Iterator[str]:
    pieces = _pieces(reader)
    while True:
        # The request is over by now, and its language with it.
        with translation.override(language):
            piece = next(pieces, None)
        if piece is None:
            return
        yield piece


def _pieces(reader: Member) -> Iterator[str]:
    cast = Prefetch("cast", visible_characters(reader).only("name", "campaign"))
    scenes = list(visible_scenes(reader).order_by("created").prefetch_related(cast))
    pages = list(visible_pages(reader).only("title", "campaign"))
    party = list(visible_characters(reader).filter(npc=False).select_related("owner"))
    binding = Binding(reader, {str(one.pk) for one in (*scenes, *pages, *party)})

    def render(name: str, **context: Any) -> str:
        context |= {"reader": reader, "campaign": reader.campaign, "offline": True}
        return render_to_string(f"asalto/book/{name}.html", context)

    yield render("front", styles=_styles(), party=party, pages=pages, scenes=scenes)
    for listed in pages:
        for page in visible_pages(reader).filter(pk=listed.pk):
            yield from binding.bind(render("page", page=page))
    for scene in scenes:
        yield render("scene", scene=scene)
        for entries in _batches(reader, scene):
            yield from binding.bind(render("tales", tales=tales(reader, entries)))
    yield render("back")


def _batches(reader: Member, scene: Scene) -> Iterator[list[Entry]]:
    entries, last = story_entries(reader).filter(scene=scene), 0
    while batch := list(entries.filter(number__gt=last)[:BATCH]):
        yield batch
        last = batch[-1].number


def _styles() -> SafeString:
    return mark_safe("".join((STYLES / name).read_text("utf-8") for name in ("asalto.css", "book.css")))
