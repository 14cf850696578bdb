from campaign.models.bestiary import ArmoryGear, BestiaryEntry
from campaign.models.campaigns import Campaign, Invitation, Member, Role
from campaign.models.characters import Character, Exposure
from campaign.models.entries import Entry, PurgedEntry
from campaign.models.gear import ArmorPiece, Item, Possession, RuledGear, Weapon
from campaign.models.pictures import Picture
from campaign.models.scenes import Scene

__all__ = [
    "ArmorPiece",
    "ArmoryGear",
    "BestiaryEntry",
    "Campaign",
    "Character",
    "Entry",
    "Exposure",
    "Invitation",
    "Item",
    "Member",
    "Picture",
    "Possession",
    "PurgedEntry",
    "Role",
    "RuledGear",
    "Scene",
    "Weapon",
]
