"""What a file has brought so far, and how much it may bring."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from django.utils.translation import gettext as _
from pydantic import ValidationError

from campaign.spreadsheets.cells import Cell
from campaign.spreadsheets.columns import character_columns
from campaign.spreadsheets.faults import Faults, Place, brief, unreadable
from campaign.spreadsheets.gear import Armory, Piece
from campaign.spreadsheets.headers import Headers
from campaign.spreadsheets.values import Values, causes
from rulesets.core.documents import Document
from rulesets.core.ruleset import AnyRuleSet

# One transaction writes them all, and SQLite keeps every other writer waiting meanwhile.
MOST_CHARACTERS = 300
MOST_GEAR = 2_000

Row = dict[Place, Cell]


@dataclass
class Draft:
    place: Place
    profile: dict[str, Any]
    sheet: Any
    gear: list[Piece]

    @property
    def name(self) -> str:
        return str(self.profile["name"])


@dataclass
class Batch:
    characters: dict[str, Draft] = field(default_factory=dict)  # by `same_name`
    gear: list[tuple[str, Place, Piece]] = field(default_factory=list)  # with its owner's name and cell
    remarks: list[str] = field(default_factory=list)  # on what was passed over
    faults: Faults = field(default_factory=Faults)


def same_name(name: str) -> str:
    return " ".join(name.casefold().split())


class Intake:
    """What the readers of one file's rows share."""

    def __init__(self, ruleset: AnyRuleSet, npc: bool) -> None:
        self.ruleset, self.npc, self.batch, self.pieces = ruleset, npc, Batch(), 0
        self.faults, self.values, self.armory = self.batch.faults, Values(ruleset), Armory(ruleset)
        self.headers = Headers(character_columns(ruleset), self.armory.columns)

    def enlist(self, draft: Draft) -> None:
        first = self.batch.characters.setdefault(same_name(draft.name), draft)
        if first is not draft:
            message = _("“%(value)s” is in row %(row)d too. Give each a name of their own.")
            self.faults.add(draft.place, message % {"value": brief(draft.name), "row": first.place.row})
        if len(self.batch.characters) > MOST_CHARACTERS:
            raise _too_many(draft.place)

    def copies(self, piece: Piece, copies: int) -> list[Piece]:
        self.pieces += copies
        if self.pieces > MOST_GEAR:
            raise _too_many(piece.place)
        return [piece] * copies

    def validated(
        self, of: type[Document], values: Mapping[str, Any], where: Mapping[Any, Place], otherwise: Place
    ) -> Document | None:
        try:
            return of.model_validate(values)
        except ValidationError as error:
            for path, message in causes(error, of):
                self.faults.add(where.get(path[:2]) or where.get(path[:1]) or otherwise, message)
            return None


def _too_many(place: Place) -> Exception:
    message = _("A file can bring at most %(characters)d characters and %(gear)d pieces of gear.")
    return unreadable(message % {"characters": MOST_CHARACTERS, "gear": MOST_GEAR}, place)
