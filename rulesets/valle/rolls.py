"""Makes a roll, with its modifiers on the total or on the pool, unless the GM has entered its outcome."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rulesets.core.documents import Key
from rulesets.core.events import Event, Tone, Working
from rulesets.core.totals import Modifier, Total
from rulesets.dice import sources
from rulesets.dice.expression import Expression, Number, Pool, Product, Sum
from rulesets.dice.limits import MAX_DICE
from rulesets.dice.parser import parse
from rulesets.dice.rolling import roll
from rulesets.valle.options import PenaltyOn
from rulesets.valle.round import Round


class Purpose(StrEnum):
    ATTACK = "attack"
    DEFENSE = "defense"
    DAMAGE = "damage"
    CHECK = "check"


@dataclass(frozen=True, slots=True)
class Roll:
    purpose: Purpose
    subject: str  # of a ruling that takes its place
    total: Total
    pool: tuple[Working, ...] = ()  # how the number of dice was reached, if modifiers changed it
    entered: bool = False

    def notice(self, about: Key) -> tuple[Event, ...]:
        told = Event("entered", about, terms={"roll": self.purpose.value}, tone=Tone.QUIET)
        return (told,) if self.entered else ()


def make_roll(
    round_: Round, key: Key, purpose: Purpose, formula: str, modifiers: Sequence[Modifier], occasion: str
) -> Roll:
    """`occasion` tells it from the roller's other rolls of that purpose, alike in every replay."""
    subject = f"{purpose} {key} {occasion}".strip()
    if (ruling := round_.ruling(subject)) and ruling.granted and ruling.value is not None:
        return Roll(purpose, subject, Total.of(key, Modifier("entered", ruling.value)), entered=True)

    on_dice = round_.state.options.penalty_on is PenaltyOn.DICE and purpose is not Purpose.DAMAGE
    die = round_.dice.roll(key, purpose.value, occasion)
    return Roll(purpose, subject, *throw(key, parse(formula), modifiers, die, on_dice=on_dice))


def throw(
    key: Key, expression: Expression, modifiers: Sequence[Modifier], die: sources.Roll, *, on_dice: bool
) -> tuple[Total, tuple[Working, ...]]:
    """The total, and how the number of dice was reached if the modifiers went on them."""
    steps = []
    if on_dice and modifiers and (pool := _first_pool(expression)):
        count = Total.of(key, Modifier("", pool.count), *modifiers)
        expression = _resized(expression, pool, min(count.value, MAX_DICE))
        steps.append(Working("pool", count))
        # The number of dice would give away a foe's trait, so the roll stays as secret as that trait.
        modifiers = [replace(part, value=0) for part in modifiers if part.owner]
    rolled = roll(expression, die)
    veiled = bool(steps and modifiers)
    dice = Modifier("", rolled.total, text=str(expression) if rolled.faces else "", faces=rolled.faces)
    return Total.of(key, replace(dice, derived=veiled), *modifiers), tuple(steps)


def _first_pool(node: Expression) -> Pool | None:
    if isinstance(node, Sum | Product):
        return next(
            filter(None, map(_first_pool, node.terms if isinstance(node, Sum) else node.factors)), None
        )
    return node if isinstance(node, Pool) else None


def _resized(node: Expression, pool: Pool, count: int) -> Expression:
    """Ours: a pool with no dice left counts as 0."""
    if node is pool:
        keep = pool.keep and replace(pool.keep, count=min(pool.keep.count, count))
        return replace(pool, count=count, keep=keep) if count > 0 else Number(0)
    if isinstance(node, Sum):
        return Sum(tuple(_resized(term, pool, count) for term in node.terms))
    if isinstance(node, Product):
        return Product(tuple(_resized(factor, pool, count) for factor in node.factors))
    return node
