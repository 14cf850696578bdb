"""Whoever runs the site, as actions know them: a GM of any campaign, who has no seat in it."""

from uuid import UUID

from accounts.refusals import Invalid
from campaign.models import Campaign, Member, Role

OPERATOR = UUID(int=0)  # no row has it, since ids are random


def operator_in(campaign: Campaign) -> Member:
    """Never saved, so no list of members or export holds it, and no row may point to it."""
    return Member(id=OPERATOR, campaign=campaign, role=Role.GM)


def is_operator(member: Member | None) -> bool:
    return member is not None and member.pk == OPERATOR


def campaign_named(campaign_id: str, **filters: object) -> Campaign:
    """By the id that was given to a command."""
    try:
        return Campaign.objects.get(pk=UUID(campaign_id), **filters)
    except (ValueError, Campaign.DoesNotExist):
        message = f"No campaign has the id {campaign_id!r}. It is in the campaign's address: /campaigns/ID/."
        raise Invalid("unknown_campaign", message) from None
