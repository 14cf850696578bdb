"""The GM's seat changing hands, and seats whose account is gone."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.refusals import Conflict, Forbidden, Invalid
from campaign.access import current_member, seats_of
from campaign.actions.deleting import delete_campaign
from campaign.actions.guards import lock, lock_as_gm, lock_campaign, lock_campaigns
from campaign.actions.invitations import open_invitation
from campaign.actions.members import close_streams, set_role, unseat
from campaign.chronicle import kinds
from campaign.chronicle.writing import record
from campaign.heralds import herald
from campaign.models import Entry, Invitation, Member, Role
from campaign.operators import is_operator, operator_in
from campaign.succession import has_gm, heirs_of, is_sole_gm, may_take_gm_seat


@transaction.atomic
def appoint_gm(gm: Member, member_id: UUID, *, step_down: bool = False) -> None:
    """They keep their characters. With `step_down` the campaign passes to them, and `gm` becomes a player."""
    gm = lock_as_gm(gm)
    member = current_member(gm.campaign, member_id)
    require_heir(gm, member)
    if member.is_gm and not step_down:
        return
    set_role(member, Role.GM)
    if step_down:
        set_role(gm, Role.PLAYER)
    entry = record(gm.campaign, kinds.PASSED if step_down else kinds.MADE_GM, by=gm, member=member.name)
    herald(entry, [member], gm.campaign.get_absolute_url())


@transaction.atomic
def seat_user(operator: Member, user: User, role: Role) -> Member:
    """Without a link, which a GM needs so that nobody is seated unasked. Whoever left gets their old seat."""
    operator = lock(operator)
    if not is_operator(operator):
        raise Forbidden("operator_only", _("Only the site's operator can do that."))
    campaign = operator.campaign
    member = campaign.members.filter(user=user).first()
    if member and not member.removed:
        raise Conflict("seated", _("%(name)s already has a seat here.") % {"name": user}, field="user")
    member = member or Member(campaign=campaign, user=user)
    member.name, member.role, member.removed = user.username, role, None
    member.save()
    kind = {Role.GM: kinds.MADE_GM, Role.PLAYER: kinds.MADE_PLAYER, Role.SPECTATOR: kinds.MADE_SPECTATOR}[
        role
    ]
    herald(record(campaign, kind, by=operator, member=member.name), [member], campaign.get_absolute_url())
    return member


@transaction.atomic
def take_gm_seat(member: Member) -> None:
    member = lock(member)
    campaign = member.campaign
    if has_gm(campaign):
        raise Conflict("has_gm", _("This campaign has a GM."))
    if not may_take_gm_seat(member):
        raise Forbidden(
            "spectator", _("A player can take the GM's seat, and a spectator only if none is left.")
        )
    campaign.gms().update(role=Role.PLAYER)
    set_role(member, Role.GM)
    entry = record(campaign, kinds.TOOK_GM_SEAT, by=member)
    herald(entry, list(campaign.members.current()), campaign.get_absolute_url())


@transaction.atomic
def refill_seat(gm: Member, member_id: UUID) -> Invitation:
    """A link that gives its characters to someone else. The seat is new, so old posts keep their writer."""
    gm = lock_as_gm(gm)
    old = current_member(gm.campaign, member_id)
    if not old.orphaned:
        raise Conflict("seat_taken", _("That seat is taken, or already has a link."))
    invitation = open_invitation(gm, Role.SPECTATOR if old.role == Role.SPECTATOR else Role.PLAYER, old.name)
    old.characters.update(owner=invitation.seat)
    unseat(old)
    return invitation


@transaction.atomic
def delete_account(
    user: User, heirs: Mapping[UUID, UUID], *, anonymous: bool = False, by_operator: bool = False
) -> None:
    """`heirs` gives, by campaign, the member who takes over each one that has no other GM."""
    lock_campaigns(user.memberships.values_list("campaign", flat=True))  # those that they have left too
    for seat in [lock(one) for one in seats_of(user).order_by("campaign")]:
        if not is_sole_gm(seat):
            continue
        by = operator_in(seat.campaign) if by_operator else seat
        if not heirs_of(seat).exists():
            delete_campaign(by)
        elif (heir := heirs.get(seat.campaign_id)) and heirs_of(seat).filter(pk=heir).exists():
            appoint_gm(by, heir, step_down=not by_operator)
            set_role(seat, Role.PLAYER)
        else:
            message = _("Choose who will be the GM of “%(campaign)s”.") % {"campaign": seat.campaign.name}
            raise Conflict("no_heir", message)
    if anonymous:
        for seat in user.memberships.all():
            _anonymize(seat)
    user.delete()


def vacate_seats(instance: User, **_signal: Any) -> None:
    """Comes before any user is deleted, in whatever way. The entry wakes the rounds that await them."""
    for seat in seats_of(instance).order_by("campaign"):
        record(lock_campaign(seat.campaign_id), kinds.ACCOUNT_DELETED, by=seat)
        close_streams(seat)


def require_heir(gm: Member, member: Member) -> None:
    if not heirs_of(gm).filter(pk=member.pk).exists():
        raise Invalid("no_heir", _("Only another member who has an account can be made a GM."))


def _anonymize(seat: Member) -> None:
    campaign = seat.campaign
    old, seat.name = seat.name, _("Former member")
    named = list(campaign.entries.filter(data__member=old))
    seat.save(update_fields=["name"])
    for entry in named:
        entry.data["member"] = seat.name
    Entry.objects.bulk_update(named, ["data"])
    for encounter in campaign.encounters.all():
        for round_ in encounter.rounds.exclude(appeals={}).only("encounter", "appeals"):
            for names in round_.appeals.values():
                names[:] = [seat.name if name == old else name for name in names]
            round_.save(update_fields=["appeals"])
