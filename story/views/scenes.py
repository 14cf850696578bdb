from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.actions.guards import require_gm
from campaign.forms.base import VersionForm
from campaign.models import Member, Scene
from campaign.views.pages import all_valid, campaign_page, page, posted, refusal_on, scene_page
from story.access import visible_pages
from story.actions.scenes import begin_scene, edit_scene
from story.forms.scenes import SceneForm
from story.unread import headings


@campaign_page
def contents(request: HttpRequest, reader: Member) -> HttpResponse:
    return page(
        request,
        "story/contents.html",
        reader,
        headings=headings(reader),
        finished=headings(reader, finished=True),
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
