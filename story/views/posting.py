from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign.forms.base import VersionForm
from campaign.models import Member, Scene
from campaign.views.pages import all_valid, page, posted, refusal_on, scene_page
from story.access import visible_posts
from story.actions.cues import pass_turn
from story.actions.posting import edit_post, require_editor, write_post
from story.forms.posts import EditPostForm, PostForm
from story.views.editor import still_writing


@scene_page
def write(request: HttpRequest, reader: Member, scene: Scene) -> HttpResponse:
    form = PostForm(reader, scene, posted(request))
    if not still_writing(request, form) and form.is_valid():
        with refusal_on(form):
            return redirect(write_post(reader, scene, **form.values()))
    return page(request, "story/write.html", reader, scene=scene, form=form)


@scene_page
def edit(request: HttpRequest, reader: Member, scene: Scene, post_id: UUID) -> HttpResponse:
    post = get_object_or_404(visible_posts(reader), scene=scene, pk=post_id)
    require_editor(reader, post)
    form, seen = EditPostForm(reader, post, posted(request)), VersionForm(posted(request))
    if not still_writing(request, form) and all_valid(form, seen):
        with refusal_on(form):
            edit_post(reader, post, **seen.cleaned_data, text=form.cleaned_data["text"])
            return redirect(post)
    return page(request, "story/edit_post.html", reader, scene=scene, post=post, form=form, seen=seen)


@require_POST
@scene_page
def nothing_to_add(request: HttpRequest, reader: Member, scene: Scene) -> HttpResponse:
    pass_turn(reader, scene)
    return redirect(scene)
