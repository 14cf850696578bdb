"""What standing orders make of a fight, in any game: whom to attack, whom to help, and where to retreat."""

from collections.abc import Callable, Iterable, Sequence
from math import copysign
from typing import NamedTuple, TypeVar

from rulesets.core.documents import Action, Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.standing import Standing, Target, WhenAllyDying, WhenHurt
from rulesets.core.state import AnyState, places_of
from rulesets.core.summary import Summary

ActionT = TypeVar("ActionT", bound=Action)

SAFE_GAP = 4  # meters beyond a foe's reach


class Sight(NamedTuple):
    """All that standing orders may go by: where everyone is, and how they look. It reads no numbers."""

    state: AnyState
    key: Key
    foes: Sequence[Key]  # those who stand, as the game ranks them: the opponent first
    allies: Sequence[Key]  # the fallen too, but no mounts
    reach: float
    summary: Callable[[Key], Summary]
    hurt: Sequence[str]  # the looks of a hurt fighter who still stands, from the lightest
    badly_hurt: Sequence[str]

    def target(self, standing: Standing) -> Key | None:
        if not self.foes:
            return None
        if standing.target is Target.NEAREST:
            return min(self.foes, key=self.distance)
        if standing.target is Target.MOST_HURT:
            # Nobody walks out of a melee to chase someone else.
            close = [foe for foe in self.foes if self.distance(foe) <= self.reach]
            return max(close or self.foes, key=self._harm)
        return self.foes[0]

    def patient(self, standing: Standing) -> Key | None:
        """The nearest dying ally, for someone who goes to help."""
        if standing.when_ally_dying is not WhenAllyDying.HELP:
            return None
        return min((one for one in self.allies if self.summary(one).dying), key=self.distance, default=None)

    def stance(self, standing: Standing) -> WhenHurt:
        """When all who stand are badly hurt they fight it out, or the fight would never end."""
        if standing.when_hurt is WhenHurt.FIGHT_ON or not self.foes or self._is_sound(self.key):
            return WhenHurt.FIGHT_ON
        if any(map(self._is_sound, self.allies)):
            return standing.when_hurt
        # With nobody to get behind, running would only start a chase with no end.
        return WhenHurt.DEFEND if any(map(self._is_sound, self.foes)) else WhenHurt.FIGHT_ON

    def retreat(self, speed: float) -> float | None:
        """One move toward the back of the nearest sound ally. None if they are safe, or there already."""
        foe, safe = min(self.foes, key=self.distance), self.reach + SAFE_GAP
        if self.distance(foe) >= safe:
            return None
        here, threat = self.at(self.key), self.at(foe)
        cover = self.at(min(filter(self._is_sound, self.allies), key=self.distance))
        way = cover - threat or here - threat or -1
        left = cover + copysign(safe, way) - here
        spot = round(here + copysign(min(abs(left), speed), left), 3)
        return None if spot == here else spot

    def at(self, key: Key) -> float:
        return places_of(self.state)[key].at

    def distance(self, other: Key) -> float:
        return round(abs(self.at(other) - self.at(self.key)), 3)

    def _harm(self, key: Key) -> int:
        looks = self.summary(key).looks
        return self.hurt.index(looks) if looks in self.hurt else -1

    def _is_sound(self, key: Key) -> bool:
        seen = self.summary(key)
        return not seen.down and seen.looks not in self.badly_hurt


def first_legal(
    orders: Iterable[Sequence[ActionT]], check: Callable[[Sequence[ActionT]], tuple[ActionT, ...]]
) -> tuple[ActionT, ...]:
    """The first of these orders that the rules allow. With none, the fighter holds back."""
    for order in orders:
        try:
            return check(order)
        except IllegalOrder:
            continue
    return ()
