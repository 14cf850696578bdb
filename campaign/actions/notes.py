from django.db import transaction

from campaign.actions.guards import lock_as_gm, require_version
from campaign.chronicle import kinds
from campaign.chronicle.writing import record
from campaign.models import Campaign, Member
from rulesets.dice.sources import fingerprint


def notes_mark(campaign: Campaign) -> str:
    """Names the notes as they stand. The campaign's version would move with its house rules too."""
    return fingerprint(campaign.gm_notes)[:16]


@transaction.atomic
def edit_notes(gm: Member, *, version: str, notes: str) -> None:
    gm = lock_as_gm(gm)
    campaign = gm.campaign
    if notes == campaign.gm_notes:
        return
    require_version(notes_mark(campaign), version)
    campaign.gm_notes = notes
    campaign.version += 1
    campaign.save(update_fields=["gm_notes", "version"])
    record(campaign, kinds.GM_NOTES_EDITED, by=gm, gm_only=True)
