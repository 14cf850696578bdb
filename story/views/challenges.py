from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign.actions.guards import require_gm
from campaign.models import Member, Scene
from campaign.views.pages import page, posted, refusal_as_message, refusal_on, scene_page
from story.access import visible_posts
from story.actions.challenges import call_for_check, make_check
from story.forms.rolls import ChallengeForm


@scene_page
def call(request: HttpRequest, gm: Member, scene: Scene) -> HttpResponse:
    form = ChallengeForm(require_gm(gm), scene, posted(request))
    if form.is_valid():
        with refusal_on(form):
            return redirect(call_for_check(gm, scene, **form.values()))
    return page(request, "story/challenge.html", gm, scene=scene, form=form)


@require_POST
@scene_page
def roll(request: HttpRequest, reader: Member, scene: Scene, post_id: UUID) -> HttpResponse:
    post = get_object_or_404(visible_posts(reader), scene=scene, pk=post_id)
    with refusal_as_message(request):
        make_check(reader, post, request.POST.get("character", "").replace("\0", "") or None)
    return redirect(post)
