from typing import cast
from uuid import UUID

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from campaign.access import invitation_for, seats_of
from campaign.actions import invitations, members
from campaign.forms.campaigns import InvitationForm
from campaign.models import Member, Role
from campaign.succession import is_sole_gm
from campaign.views.pages import campaign_page, page, posted, refusal_as_message, refusal_on


@campaign_page
def table(request: HttpRequest, reader: Member) -> HttpResponse:
    form = InvitationForm(posted(request))
    if form.is_valid():
        with refusal_on(form):
            invitations.invite(reader, **form.cleaned_data)
            return redirect("table", reader.campaign_id)
    campaign = reader.campaign
    waiting = campaign.invitations.filter(closed=None).select_related("seat") if reader.is_gm else ()
    return page(
        request,
        "campaign/table.html",
        reader,
        form=form,
        members=campaign.members.current().select_related("invitation"),
        sole_gm=is_sole_gm(reader),
        invitations=[(one, request.build_absolute_uri(one.get_absolute_url())) for one in waiting],
    )


@require_POST
@campaign_page
def revoke(request: HttpRequest, gm: Member, invitation_id: UUID) -> HttpResponse:
    with refusal_as_message(request):
        invitations.revoke_invitation(gm, invitation_id)
    return redirect("table", gm.campaign_id)


@require_POST
@campaign_page
def change_role(request: HttpRequest, gm: Member, member_id: UUID) -> HttpResponse:
    with refusal_as_message(request):
        members.change_role(gm, member_id, cast(Role, request.POST.get("role")))
    return redirect("table", gm.campaign_id)


@require_POST
@campaign_page
def remove(request: HttpRequest, gm: Member, member_id: UUID) -> HttpResponse:
    with refusal_as_message(request):
        members.remove_member(gm, member_id)
    return redirect("table", gm.campaign_id)


def join(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link changes nothing, since chat apps open links to preview them."""
    invitation = invitation_for(token)
    member = seats_of(request.user).filter(campaign=invitation.campaign).first()
    if member and (member.is_gm or invitation.closed or not invitation.seat):
        return redirect(invitation.campaign)
    invitations.require_open(invitation)
    if request.user.is_authenticated:
        invitations.require_welcome(request.user, invitation)
    if request.method == "POST":
        if not request.user.is_authenticated:
            return redirect_to_login(request.path)
        member = invitations.accept_invitation(request.user, invitation)
        return (
            redirect("new_character", member.campaign_id)
            if member.lacks_character()
            else redirect(member.campaign)
        )
    waiting = invitation.seat.characters.filter(deleted=None) if invitation.seat else ()
    return page(request, "campaign/join.html", None, invitation=invitation, waiting=waiting)
