"""Who runs a campaign, and who could."""

from django.db.models import Q

from campaign.models import Campaign, Member, Role
from campaign.models.campaigns import MemberQuerySet


def heirs_of(member: Member) -> MemberQuerySet:
    """The others at the table who have an account."""
    others = Member.objects.current().filter(campaign=member.campaign_id).exclude(pk=member.pk)
    return others.exclude(user=None)


def is_sole_gm(member: Member) -> bool:
    return member.is_gm and not heirs_of(member).filter(role=Role.GM).exists()


def has_gm(campaign: Campaign) -> bool:
    """A GM's seat that an open link keeps is not for the taking."""
    invited = Q(invitation__isnull=False, invitation__closed=None)
    return campaign.gms().filter(Q(user__isnull=False) | invited).exists()


def may_take_gm_seat(member: Member) -> bool:
    """Once it is empty."""
    return member.role == Role.PLAYER or not heirs_of(member).filter(role=Role.PLAYER).exists()
