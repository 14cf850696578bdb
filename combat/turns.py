"""Where players declare in turn: who waits for whom, and for how long."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from campaign.models import Character
from combat.models import Round
from rulesets.core.documents import Key


@dataclass(frozen=True)
class Turns:
    round: Round
    queues: Mapping[Key, Collection[Key]]  # for each fighter whose player is here, the like ones ahead

    def ahead_of(self, fighter: Character) -> Collection[Key]:
        return self.queues.get(fighter.key, ())

    def first_among(self, awaited: Sequence[Character], fighter: Character) -> list[Character]:
        """Those of them who must still declare before this fighter."""
        first = self.ahead_of(fighter)
        if not first or ((opens := self.opens_for(fighter)) and opens <= timezone.now()):
            return []
        return [one for one in awaited if one.key in first]

    def opens_for(self, fighter: Character) -> datetime | None:
        """Each has a like share of the round, so none can use it all up."""
        start, end, ahead = self.round.timed_from, self.round.deadline, len(self.ahead_of(fighter))
        if not (start and end and ahead):
            return None
        turns = 1 + max(map(len, self.queues.values()))
        return start + (end - start) * ahead / turns
