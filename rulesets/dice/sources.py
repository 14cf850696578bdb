"""Where the faces come from. The rules never roll by themselves: they are handed a source."""

import hashlib
import hmac
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache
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
            face = self.face_at(roller, purpose, action, next(places), sides)
            self.rolled.append(Face(roller, purpose, action, sides, face))
            return face

        return die

    def face_at(self, roller: str, purpose: str, action: str, place: int, sides: int) -> int:
        """The face of one die of a roll, worked out without rolling it."""
        message = _spelled(self.scope) + _spelled(roller, purpose, action, str(place))
        # Numbers past the last whole multiple of `sides` would favor the low faces: draw again.
        fair = _DIGESTS - _DIGESTS % sides
        while (number := int.from_bytes(_signed(self.secret, message))) >= fair:
            message += b"+"
        return number % sides + 1


@lru_cache(maxsize=1024)
def _spelled(*parts: str) -> bytes:
    """Lengths keep ("ab", "c") apart from ("a", "bc")."""
    return "".join(f"{len(part)}:{part}" for part in parts).encode()


def _signed(secret: str, message: bytes) -> bytes:
    signer = _signer(secret).copy()
    signer.update(message)
    return signer.digest()


@lru_cache(maxsize=16)
def _signer(secret: str) -> hmac.HMAC:
    """Setting up a key costs more than signing with it. This one is only ever copied."""
    return hmac.new(secret.encode(), digestmod="sha256")


def fingerprint(secret: str) -> str:
    """What can be published of a secret beforehand, to show later that it was not changed."""
    return hashlib.sha256(secret.encode()).hexdigest()
