"""A character's sheet and gear, laid out for reading."""

from dataclasses import dataclass, field

from campaign.documents.shapes import Holds, shape_of
from campaign.documents.values import NOTHING, show_list, show_number, show_value
from campaign.rules import say
from rulesets.core.documents import Document, Gear
from rulesets.core.narration import Narrator
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import AnyCharacter


@dataclass(frozen=True)
class Stat:
    title: str
    short: str
    value: str  # as it counts now
    base: str = ""  # as it was typed, where armor or condition changes it
    why: str = ""


@dataclass
class Block:
    title: str
    stats: list[Stat] = field(default_factory=list)
    entries: list[str] = field(default_factory=list)


def sheet_blocks(ruleset: AnyRuleSet, character: AnyCharacter, narrator: Narrator) -> list[Block]:
    sheet, sheet_type = character.sheet.model_dump(mode="json"), ruleset.sheet_type
    adjusted = ruleset.adjusted(character)
    blocks: dict[str, Block] = {}
    for name, label in sheet_type.labels().items():
        title, short = say(label.title), say(label.short or label.title)
        if label.tucked and getattr(character.sheet, name) == sheet_type.model_fields[name].default:
            continue
        if shape_of(sheet_type.model_fields[name]).holds is not Holds.ONE:
            blocks[title] = Block(title, entries=show_list(ruleset, sheet_type, name, sheet[name]))
            continue
        typed = show_value(ruleset, sheet_type, name, sheet[name])
        total = adjusted.get(name)
        if total and sum(1 for part in total.parts[1:] if part.value):
            stat = Stat(title, short, show_number(total.value), typed, narrator.total(total))
        else:
            stat = Stat(title, short, typed)
        group = say(label.group or "")
        blocks.setdefault(group, Block(group)).stats.append(stat)
    return list(blocks.values())


@dataclass(frozen=True)
class Setting:
    title: str
    help: str
    value: str
    usual: bool


def settings_of(ruleset: AnyRuleSet, options: Document) -> list[Setting]:
    values, defaults = options.model_dump(mode="json"), type(options)().model_dump(mode="json")
    return [
        Setting(
            title=say(label.title),
            help=say(label.help or ""),
            value=show_value(ruleset, type(options), name, values[name]),
            usual=values[name] == defaults[name],
        )
        for name, label in options.labels().items()
    ]


def condition_blocks(ruleset: AnyRuleSet, condition: Document) -> list[Block]:
    """The condition's own lists, such as lasting injuries."""
    values, kind = condition.model_dump(mode="json"), type(condition)
    return [
        Block(say(label.title), entries=show_list(ruleset, kind, name, values[name]))
        for name, label in condition.labels().items()
        if shape_of(kind.model_fields[name]).holds is Holds.ROWS
    ]


def gear_facts(ruleset: AnyRuleSet, gear: Gear) -> list[str]:
    """Its choices, and the numbers and flags that are not at their defaults: `Damage 1d8`, `Two hands`."""
    gear_type, values = type(gear), gear.model_dump(mode="json")
    facts, weight = [], [f"{show_number(gear.weight_kg)}\N{NO-BREAK SPACE}kg"] if gear.weight_kg else []
    for name, label in gear_type.labels().items():
        info = gear_type.model_fields[name]
        shape = shape_of(info)
        if name in Gear.model_fields or (values[name] == info.default and not shape.is_choice):
            continue
        shown = show_value(ruleset, gear_type, name, values[name])
        title = say(label.short or label.title)
        if shape.of is bool:
            facts.append(title if values[name] else f"{title}: {shown}")
        elif shown != NOTHING:
            facts.append(shown if shape.is_choice else f"{title} {shown}")
    return facts + weight


def marks_on(gear: Gear, condition: Document) -> list[str]:
    """The titles of the condition's lists that name this piece, such as what is not worn."""
    return [
        say(label.short or label.title)
        for name, label in condition.labels().items()
        if label.gear and gear.key in getattr(condition, name)
    ]
