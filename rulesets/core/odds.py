"""The odds of an order, in a shape that one table serves for every rule set."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate
from math import fsum
from typing import TypeVar

from rulesets.core.documents import Action, Key
from rulesets.core.phrases import Phrase, _
from rulesets.core.state import CharacterT, FightT, OptionsT, State
from rulesets.core.totals import Total
from rulesets.dice.effort import MAX_EFFORT
from rulesets.dice.odds import distribution
from rulesets.dice.parser import parse
from rulesets.dice.sources import Roll

ActionT = TypeVar("ActionT", bound=Action)
Spread = Mapping[int, float]  # the chance of each number

BUDGET = MAX_EFFORT / 2  # for one roll's dice, since a form asks about several
ARMORS = range(0, 11, 2)
MARKS, RARE = 5, 0.04  # how many a ladder has, and the share of a roll that it may leave out at each end

HIT, CRITICAL, DAMAGE, SUCCESS = _("Hit"), _("Critical"), _("Damage"), _("Success")
GRAVE_WOUND = _("Grave wound")
OUT_OF_REACH = _("Out of reach, as things stand.")
LOST = _("It would come to nothing, as things stand.")


@dataclass(frozen=True, slots=True)
class Measure:
    label: Phrase
    value: float
    is_chance: bool = True  # or else it is a mean


@dataclass(frozen=True, slots=True)
class Scale:
    """Measures for each value that a secret number might have. The values never depend on the real one."""

    label: Phrase
    steps: Mapping[int, tuple[Measure, ...]]
    marks: Sequence[int]  # the few values that a narrow table shows


@dataclass(frozen=True, slots=True)
class Odds:
    """Either `measures`, against an open sheet, or scales. With neither, `note` says why.

    The chance of success comes first. Each measure is for the whole action, misses included.
    """

    measures: tuple[Measure, ...] = ()
    by_defense: Scale | None = None
    by_armor: Scale | None = None  # for a blow that has landed
    note: Phrase | None = None


@dataclass(frozen=True, slots=True)
class LoadedDice:
    """For a trial run of the rules, whose sums the odds then read. A face is 1 unless its purpose has one."""

    faces: Mapping[str, int] = field(default_factory=dict)

    def roll(self, roller: str, purpose: str, action: str = "") -> Roll:
        return lambda sides: min(sides, self.faces.get(purpose, 1))


def as_known(
    state: State[CharacterT, FightT, OptionsT],
    secret: Collection[Key],
    stand_in: Callable[[CharacterT], CharacterT],
) -> State[CharacterT, FightT, OptionsT]:
    """With stand-ins for those whose numbers are secret, so that nothing worked out from it betrays them."""
    assert state.fight
    open_to_all = {
        "adjustments": tuple(one for one in state.fight.adjustments if one.fighter not in secret),
        "imposed": tuple(one for one in state.fight.imposed if one[0] not in secret),
        "rulings": (),
    }
    characters = {key: stand_in(one) if key in secret else one for key, one in state.characters.items()}
    return replace(state, characters=characters, fight=state.fight.model_copy(update=open_to_all))


def without_fallbacks(actions: Sequence[ActionT]) -> list[ActionT]:
    return [
        one.model_copy(update={"fallback": None}) if getattr(one, "fallback", None) else one
        for one in actions
    ]


def bonus_of(total: Total) -> int:
    """All of a roll but its dice, which are its first part."""
    return total.value - total.parts[0].value


def spread_of(total: Total) -> Spread:
    """How a roll that fell this way might have fallen. Raises TooManyWays."""
    if not total.parts[0].faces:
        return {total.value: 1}
    chances, bonus = distribution(parse(total.parts[0].text), budget=BUDGET).chances, bonus_of(total)
    return {rolled + bonus: chance for rolled, chance in chances.items()}


def marks_for(own: Spread) -> range:
    """Evenly spaced numbers, from one that this roll nearly always beats to one that it hardly can."""
    values = sorted(own)
    so_far = list(zip(values, accumulate(own[value] for value in values), strict=True))
    low, high = (next(value for value, share in so_far if share > least) for least in (RARE, 1 - RARE))
    step = max(1, round((high - low + 1) / (MARKS - 1)))
    return range(low - 1, low - 1 + MARKS * step, step)


def ladder(
    label: Phrase, against: Callable[[int], tuple[Measure, ...]], usual: Collection[int], marks: Sequence[int]
) -> Scale:
    """A step for each usual value, and for any mark that falls outside them."""
    return Scale(label, {value: against(value) for value in sorted({*usual, *marks})}, marks)


def at_least(spread: Spread, number: int) -> float:
    return fsum(chance for value, chance in spread.items() if value >= number)


def beats(spread: Spread, other: Spread) -> float:
    """A tie goes to the other."""
    values, above, wins = sorted(spread), 0.0, 0.0
    for number in sorted(other, reverse=True):
        while values and values[-1] > number:
            above += spread[values.pop()]
        wins += above * other[number]
    return wins


def mean(spread: Spread) -> float:
    return fsum(value * chance for value, chance in spread.items())
