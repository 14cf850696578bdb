"""Which rolls a player may check: those that the log shows them, so that checking tells nothing new."""

from collections.abc import Collection, Iterable, Sequence

from rulesets.core.documents import Key
from rulesets.core.events import Event
from rulesets.core.narration import Narrator
from rulesets.core.state import Place
from rulesets.core.totals import Total
from rulesets.dice.proof import Die


class ShownDice:
    """Events do not name their dice, so a roll is found in the arithmetic by its owner and its faces."""

    def __init__(
        self, narrator: Narrator, events: Iterable[Event], places: Sequence[Place], hidden: Collection[Key]
    ) -> None:
        self._narrator, self._places, self._hidden = narrator, places, hidden
        # For each owner's faces: the purposes of the sums that they are in, and whether those show them.
        self._sums: dict[tuple[Key | None, tuple[int, ...]], dict[str, bool]] = {}
        self._met_the_hidden: set[Key | None] = set()
        for event in events:
            involved = {event.actor, event.target, event.turn}
            if not involved.isdisjoint(hidden):
                self._met_the_hidden |= involved
            told = narrator.line(event) is not None
            for working in event.workings:
                for total in filter(None, (working.total, working.against)):
                    self._note(total, working.purpose, told=told)

    def has(self, roll: Sequence[Die]) -> bool:
        die, faces = roll[0], tuple(one.face for one in roll)
        if die.roller in self._hidden or any(key in die.action or key in die.purpose for key in self._hidden):
            return False
        if die.roller not in self._narrator.names:  # a side's die stands in the sum of each of its fighters
            side = (place.key for place in self._places if place.side == die.roller)
            return any(self._sums.get((key, faces), {}).get(die.purpose) for key in side)
        if die.roller not in self._narrator.open_sheets:
            return False
        if sums := self._sums.get((die.roller, faces)):
            return sums.get(die.purpose, any(sums.values()))
        # It is in no sum, like the die for where a blow lands, and only its outcome is told.
        return die.roller not in self._met_the_hidden

    def _note(self, total: Total, purpose: str, *, told: bool) -> None:
        owners = [part.owner or total.owner for part in total.parts]
        known = [owner is None or owner in self._narrator.open_sheets for owner in owners]
        for part, owner, is_open in zip(total.parts, owners, known, strict=True):
            if part.faces:
                sums = self._sums.setdefault((owner, part.faces), {})
                shown = told and (all(known) if part.derived else is_open)
                sums[purpose] = shown or sums.get(purpose, False)
