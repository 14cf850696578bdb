"""The fights that are going on, and whether they await one reader."""

from dataclasses import dataclass

from campaign.models import Character, Member, Scene
from combat.battle import Battle, visible_encounters


@dataclass(frozen=True)
class Running:
    battle: Battle
    awaited: list[Character]
    awaits_reader: bool


def running_fights(reader: Member, scene: Scene | None = None) -> list[Running]:
    fights, encounters = [], visible_encounters(reader).filter(ended=False)
    for encounter in encounters.filter(scene=scene) if scene else encounters:
        battle = Battle.load(encounter)
        mine = any(one.player == reader for one in battle.called_for()) or (
            reader.is_gm and battle.awaits_gm()
        )
        fights.append(Running(battle, battle.awaited(), mine))
    return fights
