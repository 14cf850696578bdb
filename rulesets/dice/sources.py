"""Where the faces come from. The rules never roll by themselves: they are handed a source."""

import hashlib
import hmac
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple, Protocol

# Takes a die's number of sides and gives its face. Each call is the next die of the same roll.
Roll = Callable[[int], int]

_DIGESTS = 1 << 256


class Dice(Protocol):
    def roll(self, roller: str, purpose: str, action: str = "") -> Roll:
        """Starts a roll. `action` tells apart one roller's rolls of one purpose in the same round."""


class Face(NamedTuple):
    roller: str
    purpose: str
    action: str
    sides: int
    face: int


@dataclass(frozen=True, slots=True)
class KeyedDice:
    """Each die is an HMAC of what it is for, so the same question always gets the same face."""

    secret: str
    scope: str  # "round 3", say
    rolled: list[Face] = field(default_factory=list)

    def roll(self, roller: str, purpose: str, action: str = "") -> Roll:
        places = count()

        def die(sides: int) -> int:
            face = self._face((self.scope, roller, purpose, action, str(next(places))), sides)
            self.rolled.append(Face(roller, purpose, action, sides, face))
            return face

        return die

    def face_at(self, roller: str, purpose: str, action: str, place: int, sides: int) -> int:
        """The face of one die of a roll, worked out without rolling it."""
        return self._face((self.scope, roller, purpose, action, str(place)), sides)

    def _face(self, parts: tuple[str, ...], sides: int) -> int:
        # Lengths keep ("ab", "c") apart from ("a", "bc").
        message = "".join([f"{len(part)}:{part}" for part in parts]).encode()
        # Numbers past the last whole multiple of `sides` would favor the low faces: draw again.
        fair = _DIGESTS - _DIGESTS % sides
        while (number := int.from_bytes(hmac.digest(self.secret.encode(), message, "sha256"))) >= fair:
            message += b"+"
        return number % sides + 1


def fingerprint(secret: str) -> str:
    """What can be published of a secret beforehand, to show later that it was not changed."""
    return hashlib.sha256(secret.encode()).hexdigest()
