from contextlib import suppress
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.shortcuts import get_object_or_404
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Conflict, Forbidden
from campaign import limits
from campaign.actions.guards import lock_as_gm, lock_campaign
from campaign.actions.members import require_guest_role, unseat
from campaign.chronicle import kinds
from campaign.chronicle.writing import announce, record
from campaign.models import Invitation, Member, Role


@transaction.atomic
def invite(gm: Member, *, role: Role, name: str = "") -> Invitation:
    """With a name, the link is for one person, and keeps them a seat that can hold characters."""
    gm = lock_as_gm(gm)
    require_guest_role(role)
    limits.INVITATIONS.require_room(gm.campaign)
    limits.MEMBERS.require_room(gm.campaign, 1 if name else 0)
    return open_invitation(gm, role, name)


def open_invitation(gm: Member, role: Role, name: str) -> Invitation:
    """For an action that holds the lock, and has seen to the limits."""
    seat = gm.campaign.members.create(name=name, role=role) if name else None
    record(gm.campaign, kinds.INVITED, by=gm, gm_only=seat is None)
    return gm.campaign.invitations.create(role=role, seat=seat)


@transaction.atomic
def revoke_invitation(gm: Member, invitation_id: UUID) -> None:
    gm = lock_as_gm(gm)
    invitation = get_object_or_404(gm.campaign.invitations, pk=invitation_id)
    require_open(invitation)
    _close(invitation)
    if invitation.seat:
        unseat(invitation.seat)
    record(gm.campaign, kinds.INVITATION_REVOKED, by=gm, gm_only=invitation.seat is None)


@transaction.atomic
def accept_invitation(user: User, invitation: Invitation) -> Member:
    campaign = lock_campaign(invitation.campaign_id)
    invitation = campaign.invitations.get(pk=invitation.pk)
    require_open(invitation)
    member = campaign.members.filter(user=user).first()
    if member and not member.removed and (member.is_gm or not invitation.seat):
        return member
    require_welcome(user, invitation)

    seat = invitation.seat
    newcomer = member is None or member.removed is not None
    if newcomer and not seat:
        limits.MEMBERS.require_room(campaign)
    member = member or seat or Member(campaign=campaign)
    if newcomer or invitation.role != Role.SPECTATOR:
        member.role = invitation.role
    member.user, member.name, member.removed = user, user.username, None
    member.save()
    if seat:
        _close(invitation)
        if seat != member:
            _merge(seat, member)
            unseat(seat)
    if newcomer:
        record(campaign, kinds.JOINED, by=member)
    else:
        announce(campaign)
    return member


def require_open(invitation: Invitation) -> None:
    if invitation.closed:
        raise Conflict(
            "invitation_closed", _("This link was revoked or has been used. Ask the GM for a new one.")
        )


def require_welcome(user: User, invitation: Invitation) -> None:
    if invitation.campaign.members.filter(user=user, removed__gt=invitation.created).exists():
        raise Forbidden("removed", _("You were removed after this link was made. Ask the GM for a new one."))


def _merge(seat: Member, member: Member) -> None:
    """All that pointed to the seat passes to the member: characters, posts, orders, scenes and loans."""
    for relation in Member._meta.get_fields(include_hidden=True):
        if relation.one_to_many:
            pointer: Any = relation.remote_field
            rows = pointer.model._base_manager.filter(**{pointer.name: seat})
            if not _repoint(rows, pointer.name, member):
                for pk in list(rows.values_list("pk", flat=True)):
                    _repoint(rows.filter(pk=pk), pointer.name, member)
    member.characters.filter(borrower=member).update(borrower=None, lent_until=None)


def _repoint(rows: Any, column: str, member: Member) -> bool:
    """It fails where the member has their own already, such as a bookmark in the same scene."""
    with suppress(IntegrityError), transaction.atomic():
        rows.update(**{column: member})
        return True
    return False


def _close(invitation: Invitation) -> None:
    invitation.closed = timezone.now()
    invitation.save(update_fields=["closed"])
