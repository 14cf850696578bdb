"""Standing orders: what a fighter does for whom nobody declares."""

from dataclasses import dataclass
from enum import StrEnum

from rulesets.core.documents import Document, Key


class Target(StrEnum):
    OPPONENT = "opponent"
    NEAREST = "nearest"
    MOST_HURT = "most_hurt"


class WhenHurt(StrEnum):
    FIGHT_ON = "fight_on"
    DEFEND = "defend"
    FALL_BACK = "fall_back"


class WhenAllyDying(StrEnum):
    FIGHT_ON = "fight_on"
    HELP = "help"


_SINGLE_MINDED = (Target.OPPONENT, WhenHurt.FIGHT_ON, WhenAllyDying.FIGHT_ON)


class Standing(Document):
    """With nothing chosen: fight my opponent, else the nearest foe."""

    target: Target = Target.OPPONENT
    weapon: Key | None = None  # None, or one that is gone: whatever is in hand
    when_hurt: WhenHurt = WhenHurt.FIGHT_ON
    when_ally_dying: WhenAllyDying = WhenAllyDying.FIGHT_ON

    @property
    def looks_around(self) -> bool:
        """Whether it goes by anything but who their opponent is."""
        return (self.target, self.when_hurt, self.when_ally_dying) != _SINGLE_MINDED


@dataclass(frozen=True, slots=True)
class Repertoire:
    """The standing orders that a game can honor. Each list starts with the default."""

    targets: tuple[Target, ...] = (Target.OPPONENT,)
    weapons: bool = False
    when_hurt: tuple[WhenHurt, ...] = (WhenHurt.FIGHT_ON,)
    when_ally_dying: tuple[WhenAllyDying, ...] = (WhenAllyDying.FIGHT_ON,)
    badly_hurt: tuple[str, ...] = ()  # the terms of health that `when_hurt` is about

    def honored(self, standing: Standing, weapons: tuple[Key, ...]) -> Standing:
        """With the default in place of whatever the game, or the loss of a weapon, rules out."""
        offered = {
            "target": self.targets,
            "weapon": weapons if self.weapons else (),
            "when_hurt": self.when_hurt,
            "when_ally_dying": self.when_ally_dying,
        }
        return Standing(**{name: value for name, value in standing if value in offered[name]})
