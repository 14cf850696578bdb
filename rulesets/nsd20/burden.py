"""What armor and fatigue take from the sheet. Both lower scores, and the modifiers carry the change."""

from typing import NamedTuple

from rulesets.core.derived import derived
from rulesets.core.totals import Modifier, Total, named
from rulesets.nsd20.character import Fighter, points_left, worn_armor
from rulesets.nsd20.condition import Health, Status
from rulesets.nsd20.sheet import Ability, Save, modifier
from rulesets.nsd20.skills import Skill

Parts = tuple[Modifier, ...]

# What stands in for a skill that the sheet does not list. The text gives the first, and the others are ours.
UNTRAINED: dict[str, Ability] = {
    Skill.RIDE: "dexterity",
    Skill.ACROBATICS: "dexterity",
    Skill.ATHLETICS: "strength",
}


class ArmorPenalty(NamedTuple):
    initiative: int
    dexterity: int


def fatigue(one: Fighter) -> int:
    """The change to FUE, DES and INT. Tired and exhausted do not stack."""
    if Status.EXHAUSTED in one.condition.states:
        return -6
    return -2 if Status.TIRED in one.condition.states else 0


@derived
def strength_modifier(one: Fighter) -> int:
    return modifier(one.sheet.strength + fatigue(one))


def whole_armor_penalty(one: Fighter) -> ArmorPenalty:
    """Untrained pieces count double."""
    initiative = dexterity = 0
    for piece in worn_armor(one):
        times = 1 if piece.trained else 2
        initiative += times * piece.initiative
        dexterity += times * piece.dexterity
    return ArmorPenalty(initiative, dexterity)


@derived
def armor_penalty(one: Fighter) -> ArmorPenalty:
    """What is left once a positive FUE modifier is spent, on INI first."""
    initiative, dexterity = whole_armor_penalty(one)
    strength = max(0, strength_modifier(one))
    spare = max(0, strength + initiative)
    return ArmorPenalty(min(0, initiative + strength), min(0, dexterity + spare))


@derived
def dexterity_changes(one: Fighter) -> Parts:
    """The change in the DES modifier, which carries to ATQ, ESQ and Reflejos."""
    tired = one.sheet.dexterity + fatigue(one)
    return _changes(
        fatigue=_step(one.sheet.dexterity, fatigue(one)), armor=_step(tired, armor_penalty(one).dexterity)
    )


@derived
def attack(one: Fighter) -> Parts:
    return (named("attack_bonus", one.sheet.attack), *dexterity_changes(one))


@derived
def dodge(one: Fighter) -> Parts:
    return (named("dodge_bonus", one.sheet.dodge), *dexterity_changes(one))


@derived
def initiative(one: Fighter) -> Parts:
    """Armor has its own INI penalty, so only the DES lost to fatigue carries here."""
    return (
        named("initiative_bonus", one.sheet.initiative),
        *_changes(fatigue=_step(one.sheet.dexterity, fatigue(one)), armor=armor_penalty(one).initiative),
    )


def ability(one: Fighter, name: Ability) -> Parts:
    score: int = getattr(one.sheet, name)
    if name == "dexterity":
        return (Modifier(name, modifier(score)), *dexterity_changes(one))
    lost = _step(score, fatigue(one)) if name in ("strength", "intelligence") else 0
    return (Modifier(name, modifier(score)), *_changes(fatigue=lost))


def save(one: Fighter, name: Save) -> Parts:
    return (named(name, getattr(one.sheet, name)), *(dexterity_changes(one) if name == "reflex" else ()))


def skill(one: Fighter, name: str) -> Parts:
    if name not in one.sheet.skills and name in UNTRAINED:
        return ability(one, UNTRAINED[name])
    dulled = _step(one.sheet.intelligence, fatigue(one)) if name == Skill.MEDICINE else 0
    return (Modifier(name, one.sheet.skills.get(name, 0)), *_changes(fatigue=dulled))


@derived
def wound_threshold(one: Fighter) -> int:
    return one.sheet.wound_threshold // (2 if one.condition.health is Health.WEAKENED else 1)


def adjusted(one: Fighter) -> dict[str, Total]:
    sheet, whole, left = one.sheet, whole_armor_penalty(one), armor_penalty(one)
    changes = {
        "strength": _changes(fatigue=fatigue(one)),
        "dexterity": _changes(
            fatigue=fatigue(one), armor=whole.dexterity, strength_offset=left.dexterity - whole.dexterity
        ),
        "intelligence": _changes(fatigue=fatigue(one)),
        "attack": dexterity_changes(one),
        "dodge": dexterity_changes(one),
        "initiative": _changes(
            fatigue=_step(sheet.dexterity, fatigue(one)),
            armor=whole.initiative,
            strength_offset=left.initiative - whole.initiative,
        ),
        "reflex": dexterity_changes(one),
        "wound_threshold": _changes(weakness=wound_threshold(one) - sheet.wound_threshold),
        "action_points": _changes(spent=points_left(one) - sheet.action_points),
    }
    return {
        field: Total.of(one.key, Modifier("base", getattr(sheet, field)), *parts)
        for field, parts in changes.items()
        if parts
    }


def _step(score: int, change: int) -> int:
    return modifier(score + change) - modifier(score)


def _changes(**by_source: int) -> Parts:
    return tuple([named(source, value) for source, value in by_source.items() if value])
