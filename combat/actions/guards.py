"""What an action on a fight finds, or refuses, before it changes anything."""

from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.models import Character, Member
from combat.access import visible_encounters
from combat.battle import Battle
from combat.models import Encounter


def fight_now(locked: Member, encounter: Encounter) -> Encounter:
    """Read again under the lock, running or not: it may have gone out of their sight meanwhile."""
    return get_object_or_404(visible_encounters(locked), pk=encounter.pk)


def running_battle(locked: Member, encounter: Encounter) -> Battle:
    """The fight as it is now. `locked` comes from `lock`, so it stays so until the transaction ends."""
    battle = Battle.load(fight_now(locked, encounter))
    if not battle.running:
        raise Conflict("fight_ended", _("This fight has ended."))
    return battle


def battle_in_round(locked: Member, encounter: Encounter, number: int) -> Battle:
    """Refuses a second click, and a page that was left open while the fight moved on."""
    battle = running_battle(locked, encounter)
    if battle.round.number != number:
        message = _("Round %(asked)d is not open: the fight is in round %(open)d.")
        raise Conflict("stale_round", message % {"asked": number, "open": battle.round.number}, field="round")
    return battle


def fighter_in(battle: Battle, reader: Member, character_id: object, field: str = "character") -> Character:
    for fighter in battle.visible_fighters(reader):
        if str(fighter.pk) == str(character_id).lower():
            return fighter
    raise Invalid("not_in_fight", _("No character with that id is in this fight."), field=field)
