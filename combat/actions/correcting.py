"""Mending an old mistake in the present: a condition changes now, and the old line gets a note."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.access import narrator_for
from campaign.actions.characters import edit_condition
from campaign.actions.guards import lock_as_gm
from campaign.chronicle.kinds import CONDITION_EDITED
from campaign.chronicle.writing import record
from campaign.models import Character, Member, Role
from combat import kinds
from combat.actions.calling import table_of
from combat.models import Round, Status
from notify.actions import tell
from rulesets.core.events import Event, load_events


@transaction.atomic
def correct(
    gm: Member,
    round_: Round,
    event: int,
    note: str,
    *,
    character: Character | None = None,
    condition: Mapping[str, Any] | None = None,
    version: int | None = None,
) -> None:
    """`event` is the line's place in the round's events, and `version` that of the condition read."""
    gm = lock_as_gm(gm)
    round_ = gm.campaign.encounters.get(pk=round_.encounter_id).rounds.get(pk=round_.pk)
    if round_.status != Status.RESOLVED:
        raise Conflict("stale_round", _("That round does not count, so there is nothing to correct in it."))
    mistaken = _event_of(gm, round_, event)
    edit = None
    if character and condition:
        before = gm.campaign.revision
        if version is None:
            version = gm.campaign.characters.get(pk=character.pk).condition_version
        edit_condition(gm, character, version=version, condition=condition)
        edit = character.entries.filter(kind=CONDITION_EDITED.key, number__gt=before).first()
        gm = lock_as_gm(gm)  # the edit moved the campaign's revision on
    if edit is None and round_.corrections.filter(event=event, note=note).exists():
        return  # a second click
    round_.corrections.create(event=event, by=gm, entry=edit, note=note)

    encounter = round_.encounter
    secret = narrator_for(Member(campaign=gm.campaign, role=Role.PLAYER)).line(mistaken) is None
    entry = record(
        gm.campaign,
        kinds.CORRECTED,
        by=gm,
        gm_only=secret,
        fight=encounter.name,
        round=round_.number,
        scene=encounter.scene,
        encounter=encounter.key,
    )
    if not secret:
        tell(entry, table_of(encounter), round_.get_absolute_url())


def _event_of(gm: Member, round_: Round, place: int) -> Event:
    events = load_events(round_.events)
    if not (0 <= place < len(events) and narrator_for(gm).line(events[place])):
        raise Invalid("unknown_line", _("That round has no such line."), field="event")
    return events[place]
