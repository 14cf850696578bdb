"""A character's standing orders, as they count now and in words."""

from django.utils.translation import gettext as _

from campaign.models import Character
from campaign.versions import checksum
from rulesets.core.documents import Key
from rulesets.core.standing import Repertoire, Standing, Target, WhenAllyDying, WhenHurt


def repertoire_of(character: Character) -> Repertoire:
    return character.campaign.ruleset.repertoire(character.campaign.house_rules)


def weapon_names(character: Character) -> dict[Key, str]:
    ruleset = character.campaign.ruleset
    weapons = (row.in_rules(ruleset) for row in character.weapons.all())
    return {weapon.key: weapon.name or _("Weapon") for weapon in weapons}


def standing_of(character: Character) -> Standing:
    """Without a weapon that is gone, or a choice that the house rules no longer allow."""
    return repertoire_of(character).honored(Standing.load(character.standing), tuple(weapon_names(character)))


def standing_version(character: Character) -> int:
    """Names the orders as they are stored. The sheet's version would move with edits that leave them be."""
    return checksum(Standing.load(character.standing))


def show_standing(character: Character) -> list[str]:
    """A few sentences, for those who command the character and nobody else."""
    standing = standing_of(character)
    sentences = [
        {
            Target.OPPONENT: _("Attacks their opponent, or else the nearest foe."),
            Target.NEAREST: _("Attacks the nearest foe."),
            Target.MOST_HURT: _("Attacks the foe who looks most hurt."),
        }[standing.target]
    ]
    if standing.weapon:
        sentences.append(
            _("Weapon of choice: %(weapon)s.") % {"weapon": weapon_names(character)[standing.weapon]}
        )
    if standing.when_hurt is WhenHurt.DEFEND:
        sentences.append(_("Only defends when badly hurt."))
    if standing.when_hurt is WhenHurt.FALL_BACK:
        sentences.append(_("Falls back when badly hurt."))
    if standing.when_ally_dying is WhenAllyDying.HELP:
        sentences.append(_("Goes to help a dying ally."))
    return sentences
