"""The bestiary as the GM reads it: the campaign's own entries, and then the rule set's."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import Field

from campaign.access import seats_of
from campaign.catalog import catalog
from campaign.models import ArmorPiece, BestiaryEntry, Campaign, Character, Exposure, Member, Role, Weapon
from campaign.rules import say
from rulesets.core.bestiary import Piece
from rulesets.core.documents import Document, Gear
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.standing import Standing


class Belonging(Document):
    """An item's columns."""

    name: Annotated[str, Field(min_length=1, max_length=100)]
    quantity: Annotated[int, Field(ge=0, le=10**6)] = 1
    weight_kg: Annotated[Decimal, Field(ge=0, max_digits=7, decimal_places=3)] = Decimal()


@dataclass(frozen=True)
class Blueprint:
    """All that it takes to make an NPC."""

    name: str
    sheet: Document
    weapons: Sequence[Gear] = ()
    armor: Sequence[Gear] = ()
    items: Sequence[Belonging] = ()
    standing: Standing = field(default_factory=Standing)  # its weapon is a key in `weapons`
    notes: str = ""
    level: int = 1
    money: Decimal = Decimal()
    ref: str = ""  # a row's key, or a creature's id in the rule set
    row: BestiaryEntry | None = None

    @classmethod
    def of_row(cls, row: BestiaryEntry) -> Self:
        ruleset = row.campaign.ruleset
        return cls(
            name=row.name,
            sheet=ruleset.sheet_type.load(row.sheet),
            weapons=[ruleset.weapon_type.load(one) for one in row.weapons],
            armor=[ruleset.armor_type.load(one) for one in row.armor],
            items=[Belonging.load(one) for one in row.items],
            standing=Standing.load(row.standing),
            notes=row.notes,
            level=row.level,
            money=row.money,
            ref=row.key,
            row=row,
        )

    @classmethod
    def of_npc(cls, npc: Character) -> Self:
        now = npc.in_rules()
        return cls(
            name=npc.name,
            sheet=now.sheet,
            weapons=now.weapons,
            armor=now.armor,
            items=[Belonging.model_validate(one, from_attributes=True) for one in npc.items.all()],
            standing=Standing.load(npc.standing),
            notes=npc.notes,
            level=npc.level,
            money=npc.money,
        )

    def favorite(self) -> int | None:
        """Which of its weapons its standing orders name."""
        return next((n for n, one in enumerate(self.weapons) if one.key == self.standing.weapon), None)

    def columns(self) -> dict[str, Any]:
        """Gear is keyed by its position, so that two like entries are equal."""
        favorite = self.favorite()
        standing = self.standing.model_copy(update={"weapon": None if favorite is None else str(favorite)})
        return {
            "name": self.name,
            "notes": self.notes,
            "level": self.level,
            "money": self.money,
            "sheet": self.sheet.stored(),
            "weapons": [one.stored() for one in in_order(self.weapons)],
            "armor": [one.stored() for one in in_order(self.armor)],
            "items": [one.stored() for one in self.items],
            "standing": standing.stored(),
        }

    def gear_names(self) -> list[str]:
        return [one.name for one in (*self.weapons, *self.armor)]


@dataclass(frozen=True)
class Muster:
    """How many NPCs to make of each entry."""

    counts: Mapping[str, int] = field(default_factory=dict)  # by `Blueprint.ref`
    exposure: Exposure = Exposure.VEILED
    since: int | None = None  # the campaign's revision when the page was shown, to tell a second tap


def entries(campaign: Campaign) -> list[Blueprint]:
    return [*map(Blueprint.of_row, campaign.bestiary.all()), *starting_entries(campaign.ruleset)]


def starting_entries(ruleset: AnyRuleSet) -> list[Blueprint]:
    weapons, armor = catalog(ruleset, Weapon), catalog(ruleset, ArmorPiece)
    return [
        Blueprint(
            name=say(one.name),
            sheet=ruleset.sheet_type.model_validate(one.sheet),
            weapons=in_order([_named(piece, weapons) for piece in one.weapons]),
            armor=in_order([_named(piece, armor) for piece in one.armor]),
            standing=one.standing,
            notes=say(one.notes),
            ref=one.id,
        )
        for one in ruleset.bestiary
    ]


def sister_campaigns(gm: Member) -> list[Campaign]:
    """The others that they run with the same rule set."""
    seats = seats_of(gm.user).filter(role=Role.GM, campaign__system=gm.campaign.system) if gm.user else ()
    return [seat.campaign for seat in seats if seat.campaign_id != gm.campaign_id]


def _named(piece: Piece, listed: Mapping[str, Gear]) -> Gear:
    return listed[piece] if isinstance(piece, str) else piece[1].model_copy(update={"name": say(piece[0])})


def in_order(gear: Sequence[Gear]) -> list[Gear]:
    return [one.model_copy(update={"key": str(n)}) for n, one in enumerate(gear)]
