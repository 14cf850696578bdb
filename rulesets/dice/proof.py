"""A finished fight's secret and dice, in the form in which anyone can check them."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from rulesets.dice.limits import MAX_SIDES
from rulesets.dice.sources import KeyedDice, fingerprint

Text = Annotated[str, Field(max_length=1000)]


class Die(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    scope: Text
    roller: Text
    purpose: Text
    action: Text
    place: int = Field(ge=0)
    sides: int = Field(ge=1, le=MAX_SIDES)
    face: int
    words: Text = ""  # the roller and the purpose in words, which no check depends on

    def due(self, secret: str) -> int:
        """The face that the secret gives this die."""
        dice = KeyedDice(secret, self.scope)
        return dice.face_at(self.roller, self.purpose, self.action, self.place, self.sides)


class Proof(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True)

    version: Literal[1] = 1
    fight: Text = ""
    fingerprint: Text
    secret: Text
    dice: list[Die]

    @property
    def secret_matches(self) -> bool:
        return fingerprint(self.secret) == self.fingerprint.lower()

    def false_dice(self) -> list[Die]:
        return [die for die in self.dice if die.face != die.due(self.secret)]
