"""The skills, saves and abilities of a sheet, as checks outside a round."""

from typing import get_args

from rulesets.core.checks import SKILLS, Check
from rulesets.core.phrases import Phrase
from rulesets.dice.expression import Pool
from rulesets.nsd20 import burden
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.sheet import ABILITIES, SAVES, Ability, Save, Sheet
from rulesets.nsd20.skills import SPELLINGS, Skill
from rulesets.nsd20.states import d20_modifiers, wound_modifiers


def checks(one: Fighter) -> tuple[Check, ...]:
    saves, abilities = get_args(Save), get_args(Ability)
    listed = [name for name in sorted(one.sheet.skills) if name not in (*saves, *abilities)]
    unlisted = (untrained(one, skill.value) for skill in Skill if skill not in listed)
    return (
        *(_skill(one, name) for name in listed),
        *filter(None, unlisted),
        *(_check(one, name, SAVES, burden.save(one, name), _labels(name)) for name in saves),
        *(
            _check(one, name, ABILITIES, (*burden.ability(one, name), *wound_modifiers(one)), _labels(name))
            for name in abilities
        ),
    )


def untrained(one: Fighter, name: str) -> Check | None:
    """Medicina is an advanced skill, which only doctors can try."""
    return None if name == Skill.MEDICINE else _skill(one, name)


def _skill(one: Fighter, name: str) -> Check:
    parts = (*burden.skill(one, name), *wound_modifiers(one))
    return _check(one, name, SKILLS, parts, SPELLINGS.get(name, ()))


def _check(
    one: Fighter, name: str, group: Phrase, parts: burden.Parts, aliases: tuple[Phrase | str, ...]
) -> Check:
    return Check((name,), group, Pool(1, 20), (*parts, *d20_modifiers(one)), aliases)


def _labels(field: str) -> tuple[Phrase, ...]:
    label = Sheet.labels()[field]
    return (label.title, label.short or label.title)
