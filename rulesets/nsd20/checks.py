"""A d20 and its modifiers, against a number that must be reached."""

from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from rulesets.core.documents import Key
from rulesets.core.events import Working
from rulesets.core.totals import Modifier, Total
from rulesets.dice.sources import Dice
from rulesets.nsd20 import burden
from rulesets.nsd20.character import Fighter
from rulesets.nsd20.round import Round
from rulesets.nsd20.sheet import Ability, Save
from rulesets.nsd20.states import d20_modifiers, wound_modifiers
from rulesets.nsd20.stats import Stat


class Purpose(StrEnum):
    """What a die is rolled for."""

    INITIATIVE = "initiative"
    ATTACK = "attack"
    CONCEALMENT = "concealment"
    DAMAGE = "damage"
    WOUND_SAVE = "wound_save"
    DEATH_SAVE = "death_save"
    WAKE = "wake"
    FIRST_AID = "first_aid"
    MEDICINE = "medicine"
    AID = "aid"
    BLOCK = "block"
    RESIST = "resist"  # the defender's side of a maneuver
    RIDE = "ride"
    BOLT = "bolt"
    FALL = "fall"
    REFLEX = "reflex"
    ACROBATICS = "acrobatics"
    ATHLETICS = "athletics"
    JUGGLING = "juggling"
    CHECK = "check"  # of an ability, or for a free-form order


class Result(StrEnum):
    MISS = "miss"
    HIT = "hit"
    CRITICAL = "critical"
    SUCCESS = "success"
    FAILURE = "failure"
    FUMBLE = "fumble"


class Check(NamedTuple):
    purpose: Purpose
    face: int
    total: Total
    against: Total

    @property
    def margin(self) -> int:
        return self.total.value - self.against.value

    @property
    def passed(self) -> bool:
        return self.margin >= 0

    def working(self, result: Result | None = None) -> Working:
        """Its arithmetic. `result` is for the rules in which more than the margin decides."""
        result = result or (Result.SUCCESS if self.passed else Result.FAILURE)
        return Working(self.purpose, self.total, self.against, result)


@lru_cache(maxsize=256)
def die(face: int, sides: int = 20) -> Modifier:
    return Modifier("", face, text=f"1d{sides}", faces=(face,))


def difficulty(number: int) -> Total:
    """A number that everyone knows."""
    return Total.of(None, Modifier("", number))


def check(
    dice: Dice, one: Fighter, purpose: Purpose, against: Total, *parts: Modifier, action: str = ""
) -> Check:
    face = dice.roll(one.key, purpose, action)(20)
    return Check(purpose, face, Total((die(face), *parts, *d20_modifiers(one)), one.key), against)


def save(
    round_: Round, key: Key, which: Save, purpose: Purpose, against: Total, *parts: Modifier, action: str = ""
) -> Check:
    one = round_.fighters[key]
    parts = (*burden.save(one, which), *parts, *round_.bonuses.take(key, Stat.SAVES))
    return check(round_.dice, one, purpose, against, *parts, action=action)


def skill_check(
    round_: Round,
    key: Key,
    skill: str,
    against: Total,
    *parts: Modifier,
    action: str,
    purpose: Purpose | None = None,
) -> Check:
    """The die is named after the skill, unless it is given a `purpose`."""
    parts = (*burden.skill(round_.fighters[key], skill), *parts)
    return _test(round_, key, purpose or Purpose(skill), against, parts, action)


def ability_check(
    round_: Round, key: Key, ability: Ability, against: Total, *parts: Modifier, action: str
) -> Check:
    parts = (*burden.ability(round_.fighters[key], ability), *parts)
    return _test(round_, key, Purpose.CHECK, against, parts, action)


def _test(
    round_: Round, key: Key, purpose: Purpose, against: Total, parts: burden.Parts, action: str
) -> Check:
    one = round_.fighters[key]
    parts = (*parts, *wound_modifiers(one), *round_.bonuses.take(key, Stat.CHECKS))
    return check(round_.dice, one, purpose, against, *parts, action=action)
