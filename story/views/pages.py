from collections.abc import Callable
from functools import wraps
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.resending import View, signed_in
from campaign.actions.guards import require_gm
from campaign.forms.base import VersionForm
from campaign.models import Member
from campaign.views.pages import all_valid, campaign_page, page, posted, refusal_on
from story.access import page_for
from story.actions.pages import edit_page, pin_page, raise_page, remove_page
from story.forms.pages import PageForm
from story.models import Page
from story.views.editor import still_writing


def pinned_page(view: Callable[[HttpRequest, Member, Page], HttpResponse]) -> View:
    @wraps(view)
    def find(request: HttpRequest, page_id: UUID) -> HttpResponse:
        return view(request, *page_for(request.user, page_id))

    return signed_in(find)


@pinned_page
def read(request: HttpRequest, reader: Member, pinned: Page) -> HttpResponse:
    return page(request, "story/page.html", reader, pinned=pinned)


@campaign_page
def new(request: HttpRequest, gm: Member) -> HttpResponse:
    form = PageForm(require_gm(gm), posted(request))
    if not still_writing(request, form) and form.is_valid():
        with refusal_on(form):
            return redirect(pin_page(gm, **form.cleaned_data))
    return page(request, "story/page_form.html", gm, form=form)


@pinned_page
def edit(request: HttpRequest, gm: Member, pinned: Page) -> HttpResponse:
    form, seen = PageForm(require_gm(gm), posted(request), pinned), VersionForm(posted(request))
    if not still_writing(request, form) and all_valid(form, seen):
        with refusal_on(form):
            edit_page(gm, pinned, **seen.cleaned_data, **form.cleaned_data)
            return redirect(pinned)
    return page(request, "story/page_form.html", gm, pinned=pinned, form=form, seen=seen)


@require_POST
@pinned_page
def move_up(request: HttpRequest, gm: Member, pinned: Page) -> HttpResponse:
    raise_page(gm, pinned)
    return redirect("story", gm.campaign_id)


@pinned_page
def remove(request: HttpRequest, gm: Member, pinned: Page) -> HttpResponse:
    require_gm(gm)
    if request.method == "POST":
        remove_page(gm, pinned)
        return redirect("story", gm.campaign_id)
    return page(request, "story/remove_page.html", gm, pinned=pinned)
