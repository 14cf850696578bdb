"""For a replay: doing again what the GM did between two rounds, or saying why not."""

from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from accounts.refusals import Refusal
from campaign.chronicle.changes import word_changes
from campaign.chronicle.kinds import CONDITION_EDITED
from campaign.models import Character, Member
from combat.actions import staging
from combat.history import resolved_at
from combat.models import Encounter, Round, Status
from rulesets.core.interventions import Adjustment
from rulesets.core.state import Fate, Place


def restage(gm: Member, encounter: Encounter, source: Round) -> list[str]:
    """Stages the open round as `source` was, and tells of what it could not."""
    characters = {one.key: one for one in gm.campaign.characters.filter(key__in=list(source.staged))}
    if not source.stagings:  # a round from before they were kept knows only whom they touched
        message = _("What you had staged for %(name)s is not repeated.")
        return [message % {"name": one.name} for one in characters.values()]
    warnings = []
    for step in source.stagings:
        fighter = characters[step["fighter"]]
        try:
            _stage(gm, encounter, source.number, fighter, step)
        except Refusal as refusal:
            message = _("What you had staged for %(name)s cannot be repeated: %(why)s")
            warnings.append(message % {"name": fighter.name, "why": refusal.message})
    return warnings


def _stage(
    gm: Member, encounter: Encounter, number: int, fighter: Character, step: Mapping[str, Any]
) -> None:
    match step["do"]:
        case "station":
            staging.station(gm, encounter, number, Place.load(step["place"]))
        case "withdraw":
            staging.withdraw(gm, encounter, number, fighter.pk, Fate(step["fate"]))
        case "adjust":
            staging.adjust(gm, encounter, number, fighter.pk, dict(Adjustment.load(step["adjustment"])))
        case "lift":
            staging.lift(gm, encounter, number, step["adjustment"])


def lost_edits(previous: Round, source: Round) -> list[str]:
    """A value that was typed in answered the old course of the fight, so it is told and not repeated."""
    campaign = source.encounter.campaign
    edits = campaign.entries.filter(
        kind=CONDITION_EDITED.key,
        undone=True,
        character__encounters=source.encounter,
        created__gte=resolved_at(previous),
    )
    if source.status == Status.UNDONE:
        edits = edits.filter(created__lt=resolved_at(source))
    message = _("Your edit of %(name)s is not repeated (%(changes)s).")
    return [
        message
        % {"name": edit.character, "changes": "; ".join(word_changes(campaign.ruleset, edit.data["changes"]))}
        for edit in edits.select_related("character").reverse()
    ]
