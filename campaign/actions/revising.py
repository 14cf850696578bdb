"""What every edit of a character ends with."""

from collections.abc import Mapping
from typing import Any

from campaign.chronicle import kinds
from campaign.chronicle.changes import Change, document_changes
from campaign.chronicle.writing import Kind, announce, record
from campaign.models import Character, Exposure, Member
from campaign.rules import refusing


def revise(character: Character, changes: Mapping[str, Any] | None = None) -> list[Change]:
    """Lets the rules fit the condition to the sheet and the gear as they are now, and saves the character."""
    with refusing("bad_condition"):
        before = character.in_rules()
        after = character.campaign.ruleset.revise(before, changes or {})
    if after.condition != before.condition:
        character.condition = after.condition.stored()
        character.condition_version += 1
    character.save()
    return document_changes("condition", before.condition, after.condition, after)


def outside_of(character: Character) -> object:
    """All that players know of a character whose numbers are not open."""
    if character.hidden:
        return None
    summary = character.campaign.ruleset.summary(character.in_rules())
    return character.name, character.exposure, character.retired, summary.looks, summary.states


def record_edit(by: Member, kind: Kind, character: Character, outside_before: object, **data: Any) -> None:
    """An edit of secret numbers is the GM's secret too, but players' pages follow what they can see of it."""
    secret = character.exposure != Exposure.OPEN
    record(by.campaign, kind, by=by, character=character, gm_only=secret, **data)
    was_hidden = outside_before is None and kind != kinds.CHARACTER_CREATED
    if secret and was_hidden and not character.hidden:
        record(by.campaign, kinds.CHARACTER_SHOWN, by=by, character=character)
    elif secret and outside_of(character) != outside_before:
        announce(by.campaign)
