"""NPCs from the bestiary, straight into a fight. If the fight refuses them, none is made."""

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.actions.characters import set_retired
from campaign.actions.guards import lock_as_gm
from campaign.actions.mustering import muster_npcs
from campaign.bestiary import Muster
from campaign.models import Character, Member
from combat.actions.fights import start_fight
from combat.actions.guards import fight_now
from combat.actions.staging import station
from combat.battle import Battle
from combat.models import Encounter
from combat.plans import Lineup
from rulesets.core.state import Place


@transaction.atomic
def start_lineup(gm: Member, lineup: Lineup) -> Encounter:
    places, surprised = lineup.joined_by([npc.key for _stem, npc in muster_npcs(gm, lineup.muster)])
    return start_fight(
        gm,
        name=lineup.name,
        places=places,
        surprised=surprised,
        seal_by_hand=lineup.seal_by_hand,
        tempo=lineup.tempo,
        time_zone=lineup.time_zone,
        scene=lineup.scene,
    )


@transaction.atomic
def reinforce(gm: Member, encounter: Encounter, number: int, place: Place, muster: Muster) -> None:
    """Whoever `place` names, if anyone, and then the muster. Only the first of them rides its mount."""
    keys = [*filter(None, [place.key]), *(npc.key for _stem, npc in muster_npcs(gm, muster))]
    if not keys:
        raise Invalid("nobody", _("Pick someone, or type how many you want from the bestiary."))
    for key in keys:
        mount = place.mount if key == keys[0] else None
        station(gm, encounter, number, place.model_copy(update={"key": key, "mount": mount}))


def fallen_npcs(battle: Battle) -> list[Character]:
    return [
        one
        for key, one in battle.fighters.items()
        if one.npc and battle.summaries[key].down and not (one.retired or one.fighting)
    ]


@transaction.atomic
def retire_fallen(gm: Member, encounter: Encounter) -> list[Character]:
    gm = lock_as_gm(gm)
    battle = Battle.load(fight_now(gm, encounter))
    if battle.running:
        raise Conflict("fight_running", _("The fallen can be cleared away once the fight has ended."))
    fallen = fallen_npcs(battle)
    for one in fallen:
        set_retired(gm, one, True)
    return fallen
