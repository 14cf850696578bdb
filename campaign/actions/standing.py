from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.access import visible_character
from campaign.actions.guards import lock, require_command, require_version
from campaign.chronicle import kinds
from campaign.chronicle.writing import record
from campaign.models import Campaign, Character, Member
from campaign.standing import standing_version, weapon_names
from rulesets.core.documents import Key
from rulesets.core.standing import Standing


@transaction.atomic
def set_standing(by: Member, character: Character, standing: Standing, *, version: int | None = None) -> None:
    """The entry says that they changed, never how: that is for those who command the character."""
    by = lock(by)
    character = visible_character(by, character.pk)
    require_command(by, character)
    if version is not None:
        require_version(standing_version(character), version)
    require_honored(by.campaign, character.name, tuple(weapon_names(character)), standing)
    if standing != Standing.load(character.standing):
        character.standing = standing.stored()
        character.save(update_fields=["standing"])
        record(by.campaign, kinds.STANDING_SET, by=by, character=character, gm_only=character.npc)


def require_honored(campaign: Campaign, name: str, weapons: tuple[Key, ...], standing: Standing) -> None:
    if standing.weapon is not None and standing.weapon not in weapons:
        message = _("%(name)s has no such weapon.") % {"name": name}
        raise Invalid("bad_standing", message, field="weapon")
    honored = campaign.ruleset.repertoire(campaign.house_rules).honored(standing, weapons)
    for field, value in standing:
        if value != getattr(honored, field):
            message = _("This campaign's rules do not offer “%(choice)s”.") % {"choice": value}
            raise Invalid("bad_standing", message, field=field)
