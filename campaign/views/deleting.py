"""Each deletion asks first, and the bin takes it back."""

from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts.resending import signed_in
from campaign.actions import deleting
from campaign.actions.guards import require_control, require_gm
from campaign.bin import KEPT_FOR, bin_of, binned_seats
from campaign.models import Campaign, Character, Member, Scene
from campaign.views.pages import campaign_page, character_page, page, scene_page


@campaign_page
def bin_page(request: HttpRequest, reader: Member) -> HttpResponse:
    return page(request, "campaign/bin.html", reader, binned=bin_of(reader), days=KEPT_FOR.days)


@character_page
def delete_character(request: HttpRequest, reader: Member, character: Character) -> HttpResponse:
    if request.method == "POST":
        deleting.delete_character(reader, character)
        return redirect("bin", reader.campaign_id)
    require_control(reader, character)
    deleting.require_out_of_fights(character)
    return _ask(request, reader, character, _("Its posts and its part in past fights stay, under its name."))


@scene_page
def delete_scene(request: HttpRequest, gm: Member, scene: Scene) -> HttpResponse:
    if request.method == "POST":
        deleting.delete_scene(gm, scene)
        return redirect("bin", gm.campaign_id)
    require_gm(gm)
    deleting.require_no_fight(scene)
    return _ask(request, gm, scene, _("Its posts and its fights go with it, whoever wrote them."))


@campaign_page
def delete_campaign(request: HttpRequest, gm: Member) -> HttpResponse:
    if request.method == "POST":
        deleting.delete_campaign(gm)
        return redirect("home")
    what = _("It closes for everyone, and they are told. Its clock and its deadlines stop.")
    return _ask(request, require_gm(gm), gm.campaign, what)


@require_POST
@campaign_page
def restore_character(request: HttpRequest, reader: Member, character_id: UUID) -> HttpResponse:
    return _back(request, deleting.restore_character(reader, character_id))


@require_POST
@campaign_page
def restore_scene(request: HttpRequest, gm: Member, scene_id: UUID) -> HttpResponse:
    return _back(request, deleting.restore_scene(gm, scene_id))


@require_POST
@signed_in
def restore_campaign(request: HttpRequest, campaign_id: UUID) -> HttpResponse:
    gm = get_object_or_404(binned_seats(request.user), campaign=campaign_id)
    deleting.restore_campaign(gm)
    return _back(request, gm.campaign)


def _ask(request: HttpRequest, reader: Member, row: object, what: str) -> HttpResponse:
    return page(request, "campaign/delete.html", reader, row=row, what=what, days=KEPT_FOR.days)


def _back(request: HttpRequest, row: Campaign | Character | Scene) -> HttpResponse:
    messages.success(request, _("“%(name)s” is back.") % {"name": row})
    return redirect(row)
