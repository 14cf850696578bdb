from collections.abc import Sequence
from dataclasses import replace

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from asalto.chronicle.filters import FilterForm
from asalto.search.excerpts import opening, speaker_of
from campaign.chronicle.reading import Passage, passages
from campaign.leaves import leaf_of
from campaign.models import Entry, Member
from campaign.views.pages import campaign_page, page
from combat.models import Round, Status
from story.models import Post
from story.shown_rolls import Rolls, rolls_in

PER_PAGE = 50


@campaign_page
def chronicle(request: HttpRequest, reader: Member) -> HttpResponse:
    form = FilterForm(reader, request.GET)
    leaf = leaf_of(form.entries(), PER_PAGE, request.GET.get("page"))
    return page(
        request, "campaign/chronicle.html", reader, form=form, leaf=leaf, passages=_linked(reader, list(leaf))
    )


def _linked(reader: Member, entries: Sequence[Entry]) -> list[Passage]:
    """Each leads to its place in the story. An undone round has none, and leads to its own page."""
    written = Post.objects.filter(entry__in=entries).select_related("by", "entry", "scene").defer("folded")
    posts, rolls = {one.entry_id: one for one in written}, rolls_in(reader, written)
    undone = Round.objects.filter(entry__in=entries, status=Status.UNDONE).only("entry", "encounter")
    urls = {one.pk: reverse("in_story", args=[one.scene_id, one.pk]) for one in entries if one.scene_id}
    urls |= {one.entry_id: one.get_absolute_url() for one in undone if one.entry_id}

    def link(passage: Passage) -> Passage:
        passage = replace(passage, url=urls.get(passage.entry.pk, ""))
        if post := posts.get(passage.entry.pk):
            lines = [line for roll in rolls.get(post.pk, Rolls()).fallen for line in roll.lines]
            moments = [(passage.game_time, lines)] if lines else []
            return replace(passage, speaker=speaker_of(post), excerpt=opening(post.text), moments=moments)
        return passage

    return [link(one) for one in passages(reader, entries)]
