"""Sums that explain themselves."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from rulesets.core.documents import Key


@dataclass(frozen=True, slots=True)
class Modifier:
    """One part of a total.

    Keep a part that belongs to someone else even when it is 0: its absence would tell a player
    that a hidden number is 0. Zeros are dropped when the total is put into words.
    """

    source: str  # one of the rule set's terms; empty where `text` says it all
    value: int
    owner: Key | None = None  # whose number it is, if not the total's owner's
    text: str = ""  # shown as it is: "1d20", or a name that the GM typed
    faces: tuple[int, ...] = ()  # the dice that made it
    derived: bool = False  # worked out from the other parts (a doubling, a floor): as secret as any of them


@lru_cache(maxsize=1024, typed=True)
def named(source: str, value: int) -> Modifier:
    """A plain modifier. Fights use the same few over and over: finding one is cheaper than making it."""
    return Modifier(source, value)


@dataclass(frozen=True, slots=True)
class Total:
    parts: tuple[Modifier, ...]
    owner: Key | None = None  # None for a number that everyone knows, such as a difficulty

    @classmethod
    def of(cls, owner: Key | None, *parts: Modifier) -> Self:
        return cls(parts, owner)

    @property
    def value(self) -> int:
        value = 0
        for part in self.parts:  # a few times faster than `sum` over so few
            value += part.value
        return value
