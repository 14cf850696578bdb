"""Sorts the one flat mapping that describes a character into sheet, gear, condition and place."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from rulesets.core.documents import Gear, Key
from rulesets.core.phrases import _
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.standing import Standing
from rulesets.core.state import AnyCharacter, Character
from rulesets.scenario.format import Baggage, Extras, Fields, Position
from rulesets.scenario.spots import BadScenario, Spot, unknown_key
from rulesets.scenario.validation import check_keys, located, validated

GEAR = ("weapons", "armor")

_PIECES = TypeAdapter(list[Fields])
_FLAG = TypeAdapter(bool)


def new_character(rules: AnyRuleSet, key: Key, fields: Mapping[str, Any], spot: Spot) -> AnyCharacter:
    # The sheet is made in one go, so that its formulas see the numbers that were given.
    sheet = validated(rules.sheet_type, _among(fields, rules.sheet_type.model_fields), spot)
    return edited(rules, Character(key, key, sheet, rules.condition_type()), fields, spot)


def edited(rules: AnyRuleSet, one: AnyCharacter, fields: Mapping[str, Any], spot: Spot) -> AnyCharacter:
    """Raises BadScenario for a value of the wrong kind, and RuleError for one that the rules refuse."""
    editable = [name for name, label in rules.condition_type.labels().items() if not label.gear]
    shared = [*Position.model_fields, *Baggage.model_fields, *Extras.model_fields]
    check_keys(fields, [*shared, *editable, *rules.sheet_type.model_fields, *GEAR], spot)
    extras = validated(Extras, _among(fields, Extras.model_fields), spot)
    sheet = {**dict(one.sheet), **_among(fields, rules.sheet_type.model_fields)}
    one = replace(one, name=extras.name or one.name, sheet=validated(rules.sheet_type, sheet, spot))
    if baggage := _among(fields, Baggage.model_fields):
        one = replace(one, load_kg=validated(Baggage, baggage, spot).load_kg)
    changes = _among(fields, editable)
    for kind in GEAR:
        if kind in fields:
            pieces, flagged = _gear(rules, kind, fields[kind], spot / kind)
            one = replace(one, weapons=pieces) if kind == "weapons" else replace(one, armor=pieces)
            changes |= flagged
    with located(spot):
        revised: AnyCharacter = rules.revise(one, changes)
    if extras.memory:
        remembered = {**dict(revised.condition), **extras.memory}
        return replace(revised, condition=validated(rules.condition_type, remembered, spot / "memory"))
    return revised


def standing_of(one: AnyCharacter, fields: Mapping[str, Any], spot: Spot) -> dict[Key, Standing]:
    """Their standing orders, by their key, if the fields give any. The weapon may go by its name."""
    if "standing" not in fields:
        return {}
    standing = validated(Standing, fields["standing"] or {}, spot / "standing")
    keys = {
        name: weapon.key for weapon in reversed(one.weapons) for name in (weapon.name, weapon.key) if name
    }
    if standing.weapon is not None and standing.weapon not in keys:
        raise unknown_key(standing.weapon, keys, spot / "standing" / "weapon")
    return {one.key: standing.model_copy(update={"weapon": keys.get(standing.weapon or "")})}


def moved(position: Position, fields: Mapping[str, Any], spot: Spot) -> Position:
    return validated(Position, {**dict(position), **_among(fields, Position.model_fields)}, spot)


def _gear(
    rules: AnyRuleSet, kind: str, value: object, spot: Spot
) -> tuple[tuple[Gear, ...], dict[str, list[Key]]]:
    """The pieces, and the condition's lists of those that are flagged, such as armor that is not worn."""
    model = rules.weapon_type if kind == "weapons" else rules.armor_type
    labels = rules.condition_type.labels()
    flags = [flag for flag in rules.gear_flags if labels[flag.field].gear == kind]
    flagged: dict[str, list[Key]] = {flag.field: [] for flag in flags}
    with located(spot):
        listed = _PIECES.validate_python([] if value is None else value)
    pieces: list[Gear] = []
    for index, fields in enumerate(listed):
        check_keys(fields, [*model.labels(), "key", *(flag.name for flag in flags)], spot / index)
        key = fields.get("key") or f"{kind}.{index + 1}"
        if any(piece.key == key for piece in pieces):
            raise BadScenario(_("The key “{name}” is written twice.", name=key), spot / index / "key")
        pieces.append(validated(model, {**_among(fields, model.model_fields), "key": key}, spot / index))
        for flag in flags:
            with located(spot / index / flag.name):
                if flag.name in fields and _FLAG.validate_python(fields[flag.name]) == flag.listed_when:
                    flagged[flag.field].append(key)
    return tuple(pieces), flagged


def _among(fields: Mapping[str, Any], names: Collection[str]) -> dict[str, Any]:
    return {name: value for name, value in fields.items() if name in names}
