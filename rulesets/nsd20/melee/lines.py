"""How the fighters face each other in one round."""

from dataclasses import dataclass, field

from rulesets.core.documents import Key
from rulesets.nsd20.fight import Pair, pair

MOST_ON_ONE = 4


@dataclass(slots=True)
class Lines:
    engaged: set[Key] = field(default_factory=set)
    spots: dict[Key, float] = field(default_factory=dict)  # where each is expected to trade blows
    ends: dict[Key, float] = field(default_factory=dict)  # where each one's order would leave them
    shooting: set[Key] = field(default_factory=set)
    on: dict[Key, list[Key]] = field(default_factory=dict)  # who is on each fighter
    locked: set[Pair] = field(default_factory=set)  # the pairs that next round may keep
    clashed: set[Pair] = field(default_factory=set)  # one has struck at the other this round

    def opponents(self, key: Key) -> list[Key]:
        return [foe for foe, attackers in self.on.items() if key in attackers]

    def has_room(self, foe: Key) -> bool:
        """The place of someone who falls comes free only next round."""
        return len(self.on.get(foe, ())) < MOST_ON_ONE

    def set_on(self, key: Key, foe: Key) -> None:
        if key not in self.on.setdefault(foe, []):
            self.on[foe].append(key)

    def clash(self, key: Key, foe: Key) -> None:
        self.set_on(key, foe)
        self.locked.add(two := pair(key, foe))
        self.clashed.add(two)
