"""Checks outside a round. They are ours: the sheet's dice, and a skill or a trait."""

from rulesets.core.checks import SKILLS, Check, check_event, situational
from rulesets.core.documents import Key
from rulesets.core.events import Event
from rulesets.core.totals import Total
from rulesets.dice.parser import parse
from rulesets.dice.sources import Roll
from rulesets.valle.character import Fighter
from rulesets.valle.fight import ValleState
from rulesets.valle.free_form import check_bonus, checks_of
from rulesets.valle.options import PenaltyOn
from rulesets.valle.phrases import _
from rulesets.valle.rolls import throw
from rulesets.valle.sheet import Sheet

TRAITS = _("Traits")


def checks(one: Fighter) -> tuple[Check, ...]:
    return tuple(check_of(one, name) for name in checks_of(one))


def check_of(one: Fighter, name: str) -> Check:
    short = None if name in one.sheet.skills or name not in checks_of(one) else Sheet.labels()[name].short
    group, aliases = (TRAITS, (short,)) if short else (SKILLS, ())
    return Check((name,), group, parse(one.sheet.check), (check_bonus(one, name),), aliases)


def roll_check(
    state: ValleState, key: Key, check: Check, die: Roll, modifier: int, against: Total | None
) -> Event:
    on_dice = state.options.penalty_on is PenaltyOn.DICE
    total, pool = throw(key, check.dice, (*check.parts, *situational(modifier)), die, on_dice=on_dice)
    return check_event(key, check, total, modifier, against, pool)
