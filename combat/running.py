"""The fights that are going on, and whether they await one reader."""

from dataclasses import dataclass

from campaign.models import Campaign, Character, Member, Scene
from combat.battle import Battle, visible_encounters
from combat.models import Encounter, Order, Round, Status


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
    """In the same few queries, however many they are."""
    if not encounters:
        return []
    standing = Round.objects.filter(encounter__in=encounters, status__in=[Status.OPEN, Status.UNPLAYED])
    rounds = {one.encounter_id: one for one in standing}
    fights = {pk: campaign.ruleset.fight_type.load(one.fight) for pk, one in rounds.items()}
    keys = [place.key for fight in fights.values() for place in fight.places]
    found = {one.key: one for one in campaign.characters.filter(key__in=keys, deleted=None).equipped()}
    given = Order.objects.filter(round__in=rounds.values(), character__deleted=None)
    orders, gms, battles = list(given.select_related("character")), list(campaign.gms()), []
    for encounter in encounters:
        round_ = rounds[encounter.pk]
        round_.encounter = encounter
        battle = Battle.of(encounter, round_, fights[encounter.pk], found)
        battle.orders = {one.character.key: one for one in orders if one.round_id == round_.pk}
        battle.gms = gms
        battles.append(battle)
    return battles
