"""The skills that the rules know, among whatever else a sheet lists."""

from collections.abc import Mapping
from enum import StrEnum

from rulesets.core.checks import bare_name
from rulesets.core.errors import RuleError
from rulesets.nsd20.phrases import _


class Skill(StrEnum):
    FIRST_AID = "first_aid"
    MEDICINE = "medicine"
    RIDE = "ride"
    ACROBATICS = "acrobatics"
    ANIMAL_HANDLING = "animal_handling"
    JUGGLING = "juggling"
    ATHLETICS = "athletics"


SPELLINGS: dict[str, tuple[str, ...]] = {
    Skill.FIRST_AID: ("firstaid", "primerosauxilios"),
    Skill.MEDICINE: ("medicine", "medicina"),
    Skill.RIDE: ("ride", "riding", "montar", "cabalgar"),
    Skill.ACROBATICS: ("acrobatics", "acrobacias", "acrobacia"),
    Skill.ANIMAL_HANDLING: ("animalhandling", "handleanimal", "tratoconanimales"),
    Skill.JUGGLING: ("juggling", "malabarismos", "malabarismo"),
    Skill.ATHLETICS: ("athletics", "atletismo"),
}
_KNOWN = {spelling: str(skill) for skill, spellings in SPELLINGS.items() for spelling in spellings}


def skill_key(name: str) -> str:
    return _KNOWN.get(bare_name(name), name)


def with_known_keys(skills: Mapping[str, int]) -> dict[str, int]:
    """The same skills, with the well-known ones under their keys and the rest as they were typed."""
    keyed: dict[str, int] = {}
    seen: set[str] = set()
    for name, total in skills.items():
        key = skill_key(name)
        if key.casefold() in seen:
            raise RuleError(_("The skill “{name}” is listed twice.", name=name), field="skills")
        seen.add(key.casefold())
        keyed[key] = total
    return keyed
