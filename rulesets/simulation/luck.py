"""A simulation's dice."""

from random import Random

from rulesets.dice.sources import Roll


class Luck:
    """One stream from a seed. Nobody has to check or foresee these dice, so they need not be keyed."""

    def __init__(self, seed: str) -> None:
        # Of all that Random offers, only this is promised to stay the same from one Python to the next.
        self.fraction = Random(seed.encode(errors="replace")).random

    def roll(self, roller: str, purpose: str, action: str = "") -> Roll:
        return self._die

    def _die(self, sides: int) -> int:
        return int(self.fraction() * sides) + 1
