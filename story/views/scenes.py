from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import visible_scenes
from campaign.actions.guards import require_gm
from campaign.counting import MOST_COUNTED
from campaign.forms.base import VersionForm
from campaign.leaves import leaf_of
from campaign.models import Member, Scene
from campaign.views.pages import all_valid, campaign_page, page, posted, refusal_on, scene_page
from story.access import visible_pages
from story.actions.scenes import begin_scene, edit_scene
from story.forms.scenes import SceneForm
from story.unread import headings, headings_of

FINISHED_A_PAGE = 20


@campaign_page
def contents(request: HttpRequest, reader: Member) -> HttpResponse:
    over = visible_scenes(reader).filter(finished=True).only("campaign").order_by("-created", "pk")
    leaf = leaf_of(over, FINISHED_A_PAGE, request.GET.get("page"))
    shown = reader.campaign.scenes.filter(pk__in=[one.pk for one in leaf]).order_by("-created", "pk")
    return page(
        request,
        "story/contents.html",
        reader,
        headings=headings(reader),
        characterless=reader.lacks_character(),
        leaf=leaf,
        finished=list(headings_of(reader, shown, cues=False, most=MOST_COUNTED + 1).values()),
        pages=visible_pages(reader).defer("text", "folded"),
    )


@campaign_page
def new_scene(request: HttpRequest, gm: Member) -> HttpResponse:
    form = SceneForm(require_gm(gm), posted(request))
    if form.is_valid():
        with refusal_on(form):
            return redirect(begin_scene(gm, **form.values()))
    return page(request, "story/scene_form.html", gm, form=form)


@scene_page
def edit(request: HttpRequest, gm: Member, scene: Scene) -> HttpResponse:
    form, seen = SceneForm(require_gm(gm), posted(request), scene), VersionForm(posted(request))
    if all_valid(form, seen):
        with refusal_on(form):
            edit_scene(gm, scene, **seen.cleaned_data, **form.values())
            return redirect(scene)
    return page(request, "story/scene_form.html", gm, scene=scene, form=form, seen=seen)
