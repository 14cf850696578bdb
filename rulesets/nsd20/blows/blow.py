"""An attack or a maneuver that is about to be rolled, and the event that tells it."""

from dataclasses import dataclass
from typing import Any

from rulesets.core.documents import Key
from rulesets.core.events import Event, Tone, Working
from rulesets.nsd20.gear import UNARMED, Part, Weapon


@dataclass(frozen=True, slots=True)
class Blow:
    attacker: Key
    target: Key
    weapon: Weapon
    action: str  # alone keys its dice, so that a change of target is no reroll
    part: Part = Part.BODY
    charging: bool = False

    @property
    def cause(self) -> str:
        """Keys the dice that it makes its victim roll."""
        return f"{self.action} by {self.attacker}"

    def event(self, kind: str, *workings: Working, tone: Tone = Tone.PLAIN, **more: Any) -> Event:
        """`more` are other fields of the event."""
        terms, texts = naming(self.weapon)
        if self.part is not Part.BODY:
            terms["part"] = f"the_{self.part}"
        return Event(
            kind, self.attacker, self.target, terms, texts, workings=workings, tone=tone, overt=True, **more
        )


def naming(weapon: Weapon) -> tuple[dict[str, str], dict[str, str]]:
    """An event's terms and texts, for a sentence about this weapon."""
    if weapon.name:
        return {}, {"weapon": weapon.name}
    return {"weapon": "fist" if weapon is UNARMED else "weapon"}, {}
