from collections.abc import Mapping
from typing import Any

from django.db import transaction

from accounts.models import User
from campaign import limits
from campaign.actions.guards import lock_as_gm, require_version
from campaign.chronicle import kinds
from campaign.chronicle.changes import document_changes
from campaign.chronicle.writing import record
from campaign.models import Campaign, Member, Role
from campaign.operators import operator_in
from campaign.rules import refusing
from rulesets.registry import installed


@transaction.atomic
def create_campaign(
    user: User, *, name: str, system: str, description: str = "", by_operator: bool = False
) -> Member:
    """Gives back its GM."""
    limits.require_room_for_campaign(user)
    options = installed()[system].options_type().stored()
    campaign = Campaign.objects.create(
        name=name, description=description, system=system, options=options, time_zone=user.time_zone or "UTC"
    )
    gm = campaign.members.create(user=user, name=user.username, role=Role.GM)
    record(campaign, kinds.CAMPAIGN_CREATED, by=operator_in(campaign) if by_operator else gm)
    return gm


@transaction.atomic
def edit_campaign(gm: Member, *, version: int, name: str, description: str, gm_notes: str) -> None:
    gm = lock_as_gm(gm)
    campaign = gm.campaign
    require_version(campaign.version, version)
    if (name, description) != (campaign.name, campaign.description):
        record(campaign, kinds.CAMPAIGN_EDITED, by=gm)
    if gm_notes != campaign.gm_notes:
        record(campaign, kinds.GM_NOTES_EDITED, by=gm, gm_only=True)
    campaign.name, campaign.description, campaign.gm_notes = name, description, gm_notes
    campaign.version += 1
    campaign.save()


@transaction.atomic
def set_house_rules(gm: Member, options: Mapping[str, Any], *, version: int | None = None) -> None:
    """Those not named stay. They count from the open round on: a played round keeps its own."""
    gm = lock_as_gm(gm)
    campaign, before = gm.campaign, gm.campaign.house_rules
    require_version(campaign.version, campaign.version if version is None else version)
    with refusing("bad_option"):
        after = before.model_validate({**dict(before), **options})
    if changes := document_changes("options", before, after):
        campaign.options = after.stored()
        campaign.version += 1
        campaign.save()
        record(campaign, kinds.HOUSE_RULES_EDITED, by=gm, changes=changes)
