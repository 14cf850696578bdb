"""Checks outside a round: an attribute, with a skill or alone, and 1o3d10."""

from rulesets.core.checks import SKILLS, Check
from rulesets.dice.expression import OneOfThree
from rulesets.edad_de_piedra.character import Fighter, attribute, skill
from rulesets.edad_de_piedra.rolls import IN_A_FIGHT, rank_for
from rulesets.edad_de_piedra.sheet import ATTRIBUTES, Attribute, Sheet, Skill

# A sheet does not say which attribute its other skills go with: as in a free-form order, it is Destreza.
_GOES_WITH: dict[str, Attribute] = {
    Skill.MELEE: Attribute.STRENGTH,
    Skill.BRAWL: Attribute.STRENGTH,
    Skill.THROW: Attribute.STRENGTH,
    Skill.RANGED: Attribute.DEXTERITY,
    Skill.DODGE: Attribute.DEXTERITY,
    Skill.HEALING: Attribute.PERCEPTION,
}


def checks(one: Fighter) -> tuple[Check, ...]:
    names = dict.fromkeys((*sorted(one.sheet.skills), *(known.value for known in Skill)))
    return (
        *(_attribute(one, name) for name in Attribute),
        *(_skill(one, base, name) for name in names for base in Attribute),
    )


def untrained(one: Fighter, check_id: str) -> Check | None:
    base, _plus, name = check_id.partition("+")
    return _skill(one, Attribute(base), name) if name and base in list(Attribute) else None


def _attribute(one: Fighter, name: Attribute) -> Check:
    short = Sheet.labels()[name].short or name.value
    return Check((name.value,), ATTRIBUTES, OneOfThree(10, rank_for(one)), (attribute(one, name),), (short,))


def _skill(one: Fighter, base: Attribute, name: str) -> Check:
    usual = base is _GOES_WITH.get(name, Attribute.DEXTERITY)
    return Check(
        (base.value, name),
        SKILLS,
        OneOfThree(10, rank_for(one)),
        (attribute(one, base), skill(one, name)),
        aliases=(name,) if usual else (),
        listed=usual or name not in _GOES_WITH,
        in_a_fight=(IN_A_FIGHT,),
    )
