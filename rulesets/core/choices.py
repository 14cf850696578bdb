"""A fighter's legal actions, shaped so that one order form serves every rule set."""

from dataclasses import dataclass

from rulesets.core.phrases import Phrase


@dataclass(frozen=True, slots=True)
class When:
    """Marks a field or an option as of use only while a `Pick` of the same action has one of these values."""

    field: str
    values: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Option:
    value: str  # "" leaves the field out of the action
    label: Phrase | str
    hint: Phrase | str = ""  # its price or effect: "−4", "1d8"
    only: When | None = None


@dataclass(frozen=True, slots=True)
class Pick:
    """A field of an action that takes one of some options. The first is the default."""

    name: str
    label: Phrase
    options: tuple[Option, ...]
    tucked: bool = False  # out of the way until it is wanted
    only: When | None = None


@dataclass(frozen=True, slots=True)
class Amount:
    """A field of an action that takes a number."""

    name: str
    label: Phrase
    least: float
    most: float
    tucked: bool = False
    only: When | None = None


@dataclass(frozen=True, slots=True)
class Ticks:
    """A field of an action that takes a list of any of some options.

    A tucked slot whose one choice has only this field shows as bare check boxes, and is filled by any tick.
    """

    name: str
    label: Phrase
    options: tuple[Option, ...]
    tucked: bool = False
    only: When | None = None


@dataclass(frozen=True, slots=True)
class Choice:
    """An action that may be ordered, and the fields that it takes."""

    do: str
    label: Phrase
    fields: tuple[Pick | Amount | Ticks, ...] = ()
    hint: Phrase | str = ""
    tucked: bool = False  # in the main slot: under "other actions"


@dataclass(frozen=True, slots=True)
class Slot:
    """A place for one action. An order is the actions of its filled slots, in the slots' order.

    The `main` slot is always filled and always shown; the others are tucked away and may stay empty.
    """

    name: str
    label: Phrase
    choices: tuple[Choice, ...]
    main: bool = False
    fallback: bool = False  # its action is not part of the list, but the main action's `fallback`
