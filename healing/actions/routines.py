from collections.abc import Mapping, Sequence
from uuid import UUID

from django.db import transaction

from campaign.access import visible_character
from campaign.actions.guards import lock, require_control, require_version
from campaign.actions.revising import outside_of, record_edit
from campaign.models import Member
from campaign.rules import refusing
from campaign.versions import checksum
from healing import kinds
from rulesets.core.routines import Routine


def routine_version(routine: Routine) -> int:
    return checksum(routine)


@transaction.atomic
def set_routine(
    by: Member, character_ids: Sequence[UUID], routine: Routine, replaces: Mapping[UUID, int] | None = None
) -> None:
    """For all of them or for none. A fighter takes it up when their fight ends.

    `replaces` has the version of each one's routine that the editor saw.
    """
    by = lock(by)
    campaign = by.campaign
    for character in [visible_character(by, pk) for pk in character_ids]:
        require_control(by, character)
        now = character.in_rules()
        with refusing("bad_routine"):
            campaign.ruleset.check_routine(now, routine, campaign.house_rules)
        if routine != now.routine:
            if replaces and character.pk in replaces:
                require_version(routine_version(now.routine), replaces[character.pk])
            character.routine = routine.stored()
            character.save(update_fields=["routine"])
            record_edit(by, kinds.ROUTINE_SET, character, outside_of(character), routine=character.routine)
