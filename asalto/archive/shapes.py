"""What each JSON column must hold. A shape raises if it is given anything else."""

from collections.abc import Callable, Mapping
from typing import Annotated, Any

from pydantic import Field, StrictInt, StrictStr, TypeAdapter

from asalto.archive.cells import require
from asalto.archive.container import newer
from campaign.bestiary import Belonging
from campaign.calendar import Calendar
from campaign.chronicle import writing
from campaign.models import ArmorPiece, ArmoryGear, BestiaryEntry, Campaign, Character, Entry, Weapon
from combat import orders
from combat.models import Encounter, Order, Plan, Round
from combat.plans import Setup
from healing.models import Advance
from rulesets.core import events
from rulesets.core.documents import Document
from rulesets.core.interventions import Adjustment, Ruling
from rulesets.core.routines import Routine
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.standing import Standing
from rulesets.core.state import Fate, Place
from rulesets.dice.limits import MAX_SIDES
from story.models import Roll

Shape = Callable[[Any], object]
Number = Annotated[StrictInt, Field(ge=-(10**12), le=10**12)]
Word = Annotated[StrictStr, Field(max_length=1000)]
Face = tuple[Word, Word, Word, Annotated[StrictInt, Field(ge=1, le=MAX_SIDES)], Number]


def shapes(ruleset: AnyRuleSet) -> dict[tuple[type, str], Shape]:
    sheet, condition = _document(ruleset.sheet_type), _document(ruleset.condition_type)
    weapon, armor = _gear(ruleset.weapon_type), _gear(ruleset.armor_type)
    word, moment = _plain(Word), _plain(Number | None)
    snapshot = _record(name=word, sheet=sheet, condition=condition, weapons=_each(weapon), armor=_each(armor))

    def told(stored: Any) -> None:
        _version(stored, events.VERSION)
        for event in events.load_events(stored):
            require(not event.appeal or event.kind in ruleset.appeals)
            require(not event.zone or event.zone[0] in ruleset.diagrams)

    def actions(stored: Any) -> None:
        _version(stored, orders.VERSION)
        orders.load_actions(ruleset, stored)

    return {
        (Campaign, "options"): _document(ruleset.options_type),
        (Campaign, "calendar"): _document(Calendar),
        (Character, "sheet"): lambda stored: stored == {} or sheet(stored),  # none is left once purged
        (Character, "condition"): condition,
        (Character, "routine"): _document(Routine),
        (Character, "standing"): _document(Standing),
        (Weapon, "spec"): weapon,
        (ArmorPiece, "spec"): armor,
        (BestiaryEntry, "sheet"): sheet,
        (BestiaryEntry, "weapons"): _each(weapon),
        (BestiaryEntry, "armor"): _each(armor),
        (BestiaryEntry, "items"): _each(_document(Belonging)),
        (BestiaryEntry, "standing"): _document(Standing),
        (ArmoryGear, "spec"): _record(name=word),  # the trial reads it as its kind
        (Plan, "places"): _each(_document(Place)),
        (Plan, "surprised"): _plain(list[Word]),
        (Plan, "setup"): _document(Setup),
        (Entry, "data"): lambda data: _version(data, writing.VERSION),  # the trial puts it into words
        (Advance, "before"): _by_key(condition),
        (Advance, "after"): _by_key(condition),
        (Advance, "edited"): _plain(list[Word]),
        (Advance, "readings"): _plain(dict[str, list[tuple[Number, Number]]]),
        (Advance, "entries"): _plain(list[Number]),
        (Encounter, "closing"): told,
        (Round, "fight"): _document(ruleset.fight_type),
        (Round, "opening"): told,
        (Round, "staged"): _by_key(_record(condition=condition, fighting_since=moment)),
        (Round, "stagings"): _each(_staging),
        (Round, "other_dice"): _plain(list[tuple[Word, list[Face]]]),
        (Round, "options"): _document(ruleset.options_type),
        (Round, "characters"): _by_key(snapshot),
        (Round, "conditions"): _by_key(condition),
        (Round, "dice"): _plain(list[Face]),
        (Round, "events"): told,
        (Round, "appeals"): _plain(dict[str, list[Word]]),
        (Order, "provisional"): told,
        (Roll, "events"): told,
        (Order, "actions"): actions,
        (Order, "ruling"): _document(Ruling),
    }


def _version(stored: Any, known: int) -> None:
    require(isinstance(stored, dict) and type(stored.get("version")) is int)
    if stored["version"] > known:
        raise newer(f"{stored['version']} > {known}")


def _plain(annotation: Any) -> Shape:
    return TypeAdapter(annotation).validate_python


def _document(document: type[Document]) -> Shape:
    def check(stored: Any) -> None:
        _version(stored, document.VERSION)
        document.load(stored)

    return check


def _gear(document: type[Document]) -> Shape:
    return _all(_document(document), _record(name=_plain(Word)))


def _all(*several: Shape) -> Shape:
    return lambda value: [shape(value) for shape in several]


def _each(shape: Shape) -> Shape:
    return _all(lambda values: require(isinstance(values, list)), lambda values: list(map(shape, values)))


def _by_key(shape: Shape) -> Shape:
    return _all(_plain(dict[str, Any]), lambda values: list(map(shape, values.values())))


def _record(**parts: Shape) -> Shape:
    def check(value: Any) -> None:
        require(isinstance(value, dict) and parts.keys() <= value.keys())
        for name, shape in parts.items():
            shape(value[name])

    return check


STAGINGS: Mapping[str, Shape] = {
    "station": _record(place=_document(Place)),
    "withdraw": _record(fate=Fate),
    "adjust": _record(adjustment=_document(Adjustment)),
    "lift": _record(adjustment=_plain(Word)),
}


def _staging(step: Any) -> None:
    require(isinstance(step, dict) and isinstance(step.get("fighter"), str) and step.get("do") in STAGINGS)
    STAGINGS[step["do"]](step)
