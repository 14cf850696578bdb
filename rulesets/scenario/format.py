"""The shape of a scenario, as far as it is the same for every rule set."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, model_validator

from rulesets.core.documents import Document, Key
from rulesets.core.gametime import DAY, HOUR
from rulesets.core.state import Fate

FORMAT = 1
MAX_DAYS = 36_500
MAX_CHARACTERS = 250
MAX_STEPS = 2_000


def _as_list(value: object) -> object:
    """Where a list is taken, one item may stand alone."""
    return [] if value is None else value if isinstance(value, list) else [value]


_MAY_BE_BARE = BeforeValidator(lambda value: {} if value is None else value)

Fields = Annotated[dict[str, Any], _MAY_BE_BARE]
Keys = Annotated[list[Key], BeforeValidator(_as_list)]
Face = Annotated[int, Field(ge=1)]
Meters = Annotated[float, Field(ge=-100_000, le=100_000)]


class Position(Document):
    """Where a character stands. Whoever has no side stays out of fights."""

    side: Annotated[str, Field(min_length=1)] | None = None
    at: Meters = 0
    height: Meters = 0
    mount: Key | None = None


class Begin(Document):
    surprised: Keys = Field(default_factory=list)


class Open(Document):
    pass


class End(Document):
    unaided: Keys = Field(default_factory=list)
    dead: Keys = Field(default_factory=list)

    @property
    def fates(self) -> dict[Key, Fate]:
        return dict.fromkeys(self.unaided, Fate.LEFT) | dict.fromkeys(self.dead, Fate.DEAD)


class Extras(Document):
    """What a character has beside sheet, gear, condition and place."""

    name: Annotated[str, Field(min_length=1, max_length=200)] | None = None
    standing: Fields = Field(default_factory=dict)
    memory: Fields = Field(default_factory=dict)  # fields of the condition, written as they are


class Care(Document):
    patient: Key
    doctors: Keys = Field(default_factory=list)


class Baggage(Document):
    load_kg: Annotated[float, Field(ge=0, le=1_000_000)]


class Pass(Document):
    days: Annotated[float, Field(ge=0, le=MAX_DAYS)] = 0
    hours: Annotated[float, Field(ge=0, le=MAX_DAYS * 24)] = 0
    doing: Annotated[dict[Key, str], _MAY_BE_BARE] = Field(default_factory=dict)

    @property
    def seconds(self) -> int:
        return round(self.days * DAY + self.hours * HOUR)


class Step(Document):
    begin: Begin | None = None
    open: Open | None = None
    round: dict[Key, Any] | None = None
    end: End | None = None
    set: dict[Key, Fields] | None = None
    leave: dict[Key, Fate | None] | None = None
    adjust: Annotated[list[Fields], BeforeValidator(_as_list)] | None = None
    lift: Keys | None = None
    care: Care | None = None
    pass_: Pass | None = Field(default=None, alias="pass")
    options: dict[str, Any] | None = None
    memory: dict[str, Any] | None = None  # fields of the fight, written as they are
    rulings: dict[str, Fields] = Field(default_factory=dict)  # by subject, for a round
    changed: Keys = Field(default_factory=list)  # those who changed an order that bound them
    unchecked: Keys = Field(default_factory=list)  # those whose order was legal when it was given
    dice: dict[str, Annotated[list[Face], BeforeValidator(_as_list)]] = Field(default_factory=dict)
    expect: dict[str, Any] = Field(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _bare_key_is_empty(cls, value: object) -> object:
        """`begin:` means `begin: {}`."""
        if not isinstance(value, dict):
            return value
        return {key: {} if item is None else item for key, item in value.items()}

    @property
    def deeds(self) -> list[str]:
        """What it does, by the file's own words: at most one, in a step that is well written."""
        beside = {"rulings", "changed", "unchecked", "dice", "expect"}
        return sorted(name.rstrip("_") for name in self.model_fields_set - beside)


class Header(Document):
    format: Annotated[int, Field(ge=1)]
    title: Annotated[str, BeforeValidator(lambda value: value or "")] = ""
    system: str
    options: Fields = Field(default_factory=dict)
    otherwise: Annotated[dict[str, Face], _MAY_BE_BARE] = Field(default_factory=dict)
    seed: str | None = None
    characters: Annotated[dict[Key, Fields], Field(min_length=1, max_length=MAX_CHARACTERS)]
    steps: Annotated[list[Any], Field(min_length=1, max_length=MAX_STEPS)]
