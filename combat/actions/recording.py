"""A fight's entries in the chronicle. Each belongs to its scene, so only that scene's readers see it."""

from typing import Any

from campaign.actions.revising import record_edit
from campaign.chronicle.writing import Kind, record
from campaign.models import Character, Entry, Member
from combat.models import Encounter


def record_in(encounter: Encounter, kind: Kind, *, by: Member | None, **about: Any) -> Entry:
    """The encounter must have been read under the lock, since its campaign numbers the entry."""
    return record(encounter.campaign, kind, by=by, scene=encounter.scene, encounter=encounter.key, **about)


def record_edit_in(
    encounter: Encounter, by: Member, kind: Kind, fighter: Character, outside_before: object, **about: Any
) -> None:
    record_edit(by, kind, fighter, outside_before, scene=encounter.scene, encounter=encounter.key, **about)
