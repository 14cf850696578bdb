"""A scene, a page at a time. It opens where the reader left off."""

from uuid import UUID

from django.core.paginator import Paginator
from django.db.models import Count, Max, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.http import urlencode

from campaign.access import visible_entries
from campaign.leaves import number_asked
from campaign.models import Member, Scene
from campaign.views.pages import page, scene_page
from story.access import cast_of, is_cued, left_out, may_write, open_cues
from story.feed import PER_PAGE, entries_at, place_of, story_entries, tales
from story.forms.posts import PostForm
from story.unread import move_bookmark, read_up_to


@scene_page
def scene(request: HttpRequest, reader: Member, scene: Scene) -> HttpResponse:
    entries, read = story_entries(reader).filter(scene=scene), read_up_to(reader, scene)
    counts = entries.aggregate(
        all=Count("number"), read=Count("number", filter=Q(number__lte=read)), last=Max("number", default=0)
    )
    seen = number_asked(request.GET.get("seen"), counts["read"])
    leaves = Paginator(range(counts["all"]), PER_PAGE)
    leaf = leaves.get_page(request.GET.get("page") or seen // PER_PAGE + 1)
    counted = entries.filter(number__lte=counts["last"])  # or a post that came since would shift it
    shown = entries_at(counted, (leaf.number - 1) * PER_PAGE, len(leaf), counts["all"])
    if shown and shown[-1].number > read:
        move_bookmark(reader, scene, shown[-1])
    fresh = [one for one in shown[max(seen - leaf.start_index() + 1, 0) :] if one.by != reader]
    cues = list(open_cues(reader).filter(scene=scene))
    return page(
        request,
        "story/scene.html",
        reader,
        scene=scene,
        cast=cast_of(scene),
        guests=scene.guests.current(),
        left_out=[] if scene.finished else left_out(reader),
        leaf=leaf,
        leaves=list(leaves.get_elided_page_range(leaf.number, on_each_side=1, on_ends=1)),
        tales=tales(reader, shown),
        fresh=fresh,
        awaited=list(dict.fromkeys(one.character for one in cues)),
        cued=any(is_cued(reader, one) for one in cues),
        form=PostForm(reader, scene, None) if may_write(reader, scene) else None,
        # An open page keeps its place and its marks as it updates.
        live_url=f"{request.path}?{urlencode({'page': leaf.number, 'seen': seen})}",
    )


@scene_page
def in_story(request: HttpRequest, reader: Member, scene: Scene, entry_id: UUID) -> HttpResponse:
    """A lasting link. The page that it leads to depends on how much of the scene the reader may see."""
    entry = get_object_or_404(visible_entries(reader), scene=scene, pk=entry_id)
    return redirect(place_of(reader, scene, entry))
