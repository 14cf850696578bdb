"""Making a GM, taking an empty seat and leaving. What cannot be taken back asks first."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign.access import current_member
from campaign.actions import members, seats
from campaign.actions.guards import require_gm
from campaign.models import Member
from campaign.succession import has_gm
from campaign.views.pages import campaign_page, page, refusal_as_message


@campaign_page
def appoint(request: HttpRequest, gm: Member, member_id: UUID) -> HttpResponse:
    if request.method == "POST":
        with refusal_as_message(request):
            seats.appoint_gm(gm, member_id, step_down="step_down" in request.POST)
        return redirect("table", gm.campaign_id)
    member = current_member(require_gm(gm).campaign, member_id)
    seats.require_heir(gm, member)
    return page(request, "campaign/seats/appoint.html", gm, member=member)


@campaign_page
def take_gm_seat(request: HttpRequest, reader: Member) -> HttpResponse:
    if request.method == "POST":
        with refusal_as_message(request):
            seats.take_gm_seat(reader)
    elif not has_gm(reader.campaign):
        return page(request, "campaign/seats/take.html", reader)
    return redirect(reader.campaign)


@require_POST
@campaign_page
def refill(request: HttpRequest, gm: Member, member_id: UUID) -> HttpResponse:
    with refusal_as_message(request):
        seats.refill_seat(gm, member_id)
    return redirect("table", gm.campaign_id)


@campaign_page
def leave(request: HttpRequest, reader: Member) -> HttpResponse:
    if request.method == "POST":
        members.leave_campaign(reader)
        return redirect("home")
    members.require_another_gm(reader)
    return page(request, "campaign/seats/leave.html", reader)
