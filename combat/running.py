"""The fights that are going on, and whether they await one reader."""

from dataclasses import dataclass

from campaign.models import Campaign, Character, Member, Scene
from combat.access import visible_encounters
from combat.battle import Battle
from combat.models import Encounter, Order


@dataclass(frozen=True)
class Running:
    battle: Battle
    awaited: list[Character]
    awaits_reader: bool


def running_fights(reader: Member, scene: Scene | None = None) -> list[Running]:
    fights, encounters = [], visible_encounters(reader).filter(ended=False)
    for battle in _battles(reader.campaign, list(encounters.filter(scene=scene) if scene else encounters)):
        mine = any(one.player == reader for one in battle.called_for()) or (
            reader.is_gm and battle.awaits_gm()
        )
        fights.append(Running(battle, battle.awaited(), mine))
    return fights


def _battles(campaign: Campaign, encounters: list[Encounter]) -> list[Battle]:
    """With their orders and GMs, which each would otherwise ask for by itself."""
    if not encounters:
        return []
    battles, gms = Battle.load_each(campaign, encounters), list(campaign.gms())
    given = Order.objects.filter(round__in=[one.round for one in battles], character__deleted=None)
    orders = list(given.select_related("character"))
    for battle in battles:
        battle.orders = {one.character.key: one for one in orders if one.round_id == battle.round.pk}
        battle.gms = gms
    return battles
