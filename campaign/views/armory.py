from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from campaign.actions import armory as actions
from campaign.actions.guards import require_gm
from campaign.bestiary import sister_campaigns
from campaign.documents.sheets import gear_facts
from campaign.forms.base import VersionForm
from campaign.forms.bestiary import SharingForm
from campaign.forms.gear import gear_form
from campaign.models import Member, RuledGear
from campaign.views.bestiary import copy_with
from campaign.views.pages import all_valid, campaign_page, page, posted, refusal_on


@campaign_page
def armory(request: HttpRequest, gm: Member) -> HttpResponse:
    campaign = require_gm(gm).campaign
    pieces = [(row, gear_facts(campaign.ruleset, row.in_rules())) for row in campaign.armory.all()]
    shelves = {kind: [one for one in pieces if one[0].kind == kind] for kind in ("weapons", "armor")}
    return page(request, "campaign/bestiary/armory.html", gm, sisters=sister_campaigns(gm), **shelves)


@campaign_page
def new_piece(request: HttpRequest, gm: Member, model: type[RuledGear]) -> HttpResponse:
    data = posted(request)
    form, sharing = gear_form(require_gm(gm).campaign.ruleset, model, data), SharingForm(data)
    if all_valid(form, sharing):
        with refusal_on(form):
            actions.stock(gm, model, form.document, **sharing.cleaned_data)
            return redirect("armory", gm.campaign_id)
    return page(request, "campaign/bestiary/piece.html", gm, kind=model.KIND, form=form, sharing=sharing)


@campaign_page
def edit_piece(request: HttpRequest, gm: Member, piece_id: UUID) -> HttpResponse:
    row, data = get_object_or_404(require_gm(gm).campaign.armory, pk=piece_id), posted(request)
    form = gear_form(gm.campaign.ruleset, row.carried_as, data, row.in_rules())
    sharing, seen = SharingForm(data, initial={"shared": row.shared}), VersionForm(data)
    if all_valid(form, sharing, seen):
        with refusal_on(form):
            actions.edit_stock(gm, row, gear=form.document, **seen.cleaned_data, **sharing.cleaned_data)
            return redirect("armory", gm.campaign_id)
    return page(request, "campaign/bestiary/piece.html", gm, row=row, form=form, sharing=sharing, seen=seen)


@require_POST
@campaign_page
def remove(request: HttpRequest, gm: Member, piece_id: UUID) -> HttpResponse:
    actions.remove_stock(gm, piece_id)
    return redirect("armory", gm.campaign_id)


@require_POST
@campaign_page
def copy(request: HttpRequest, gm: Member) -> HttpResponse:
    copy_with(request, gm, actions.copy_armory)
    return redirect("armory", gm.campaign_id)
