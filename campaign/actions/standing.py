from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.access import visible_character
from campaign.actions.guards import lock, require_command
from campaign.chronicle import kinds
from campaign.chronicle.writing import record
from campaign.models import Character, Member
from campaign.standing import repertoire_of, weapon_names
from rulesets.core.standing import Standing


@transaction.atomic
def set_standing(by: Member, character: Character, standing: Standing) -> None:
    """The entry says that they changed, never how: that is for those who command the character."""
    by = lock(by)
    character = visible_character(by, character.pk)
    require_command(by, character)
    _require_honored(character, standing)
    if standing != Standing.load(character.standing):
        character.standing = standing.stored()
        character.save(update_fields=["standing"])
        record(by.campaign, kinds.STANDING_SET, by=by, character=character, gm_only=character.npc)


def _require_honored(character: Character, standing: Standing) -> None:
    weapons = tuple(weapon_names(character))
    if standing.weapon is not None and standing.weapon not in weapons:
        message = _("%(name)s has no such weapon.") % {"name": character.name}
        raise Invalid("bad_standing", message, field="weapon")
    honored = repertoire_of(character).honored(standing, weapons)
    for field, value in standing:
        if value != getattr(honored, field):
            message = _("This campaign's rules do not offer “%(choice)s”.") % {"choice": value}
            raise Invalid("bad_standing", message, field=field)
