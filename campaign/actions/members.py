from functools import partial
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign import live
from campaign.access import current_member
from campaign.actions.guards import lock, lock_as_gm
from campaign.chronicle import kinds
from campaign.chronicle.writing import record
from campaign.models import Invitation, Member, Role
from campaign.succession import is_sole_gm


@transaction.atomic
def change_role(gm: Member, member_id: UUID, role: Role) -> None:
    """A new spectator's characters stay in the campaign, without a player."""
    gm = lock_as_gm(gm)
    member = _guest(gm, member_id)
    require_guest_role(role)
    if member.role == role:
        return
    set_role(member, role)
    Invitation.objects.filter(seat=member).update(role=role)
    if role == Role.SPECTATOR:
        _release_characters(member)
    kind = kinds.MADE_PLAYER if role == Role.PLAYER else kinds.MADE_SPECTATOR
    record(gm.campaign, kinds.STEPPED_DOWN if member == gm else kind, by=gm, member=member.name)


@transaction.atomic
def remove_member(gm: Member, member_id: UUID) -> None:
    gm = lock_as_gm(gm)
    member = _guest(gm, member_id)
    unseat(member)
    Invitation.objects.filter(seat=member, closed=None).update(closed=member.removed)
    record(gm.campaign, kinds.REMOVED, by=gm, member=member.name)


@transaction.atomic
def leave_campaign(member: Member) -> None:
    member = lock(member)
    require_another_gm(member)
    unseat(member)
    record(member.campaign, kinds.LEFT, by=member)


def set_role(member: Member, role: Role) -> None:
    if member.is_gm != (role == Role.GM):
        close_streams(member)
    member.role = role
    member.save(update_fields=["role"])


def unseat(member: Member) -> None:
    """The row stays, since the chronicle points to it. Its characters stay too, without a player."""
    member.removed = timezone.now()
    member.save(update_fields=["removed"])
    _release_characters(member)
    close_streams(member)


def close_streams(member: Member) -> None:
    """An open page then asks for a new one, and gets what its reader may hear by now."""
    transaction.on_commit(partial(live.dismiss, str(member.campaign_id), str(member.pk)))


def require_another_gm(member: Member) -> None:
    """The campaign's lock keeps two GMs from each counting on the other."""
    if is_sole_gm(member):
        raise Invalid(
            "gm_stays", _("A campaign cannot be left without its GM. Make someone else a GM first.")
        )


def require_guest_role(role: Role) -> None:
    if role not in (Role.PLAYER, Role.SPECTATOR):
        raise Invalid("bad_role", _("The role must be player or spectator."), field="role")


def _release_characters(member: Member) -> None:
    member.characters.update(owner=None, borrower=None)
    member.borrowed.update(borrower=None)


def _guest(gm: Member, member_id: UUID) -> Member:
    member = current_member(gm.campaign, member_id)
    require_another_gm(member)
    return member
