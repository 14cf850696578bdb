"""A rule set's starting bestiary, as data."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulesets.core.documents import Gear
from rulesets.core.phrases import Phrase
from rulesets.core.standing import Standing

# An id in the catalog, or a name and numbers for what nobody could buy, such as a bite.
Piece = str | tuple[Phrase, Gear]


@dataclass(frozen=True, slots=True)
class Creature:
    """It takes its name and notes in the language of whoever picks it."""

    id: str
    name: Phrase
    notes: Phrase
    sheet: Mapping[str, Any]
    weapons: tuple[Piece, ...] = ()
    armor: tuple[Piece, ...] = ()
    standing: Standing = field(default_factory=Standing)
