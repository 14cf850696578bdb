"""Roll now: a fighter's own rolls, ahead of the round and apart from everyone else's."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, replace

from rulesets.core.documents import Key
from rulesets.core.events import Event, Figure, Working
from rulesets.core.totals import Total
from rulesets.dice.sources import Dice, Roll


@dataclass(frozen=True, slots=True)
class OwnDice:
    """One fighter's real dice. All others show a middling face, so nothing can betray theirs."""

    dice: Dice
    key: Key

    def roll(self, roller: str, purpose: str, action: str = "") -> Roll:
        if roller == self.key:
            return self.dice.roll(roller, purpose, action)
        return lambda sides: (sides + 1) // 2


def own_rolls(events: Iterable[Event], key: Key, blows: Collection[str] = ()) -> tuple[Event, ...]:
    """From a round with only this fighter's order: their rolls, and the `blows` that tell their damage.

    It ends at an opposed roll, since all that follows hangs on the other side's dice.
    """
    told: list[Event] = []
    for event in events:
        own = event.actor == key and bool(event.workings) and (event.overt or event.turn == key)
        if own and (contest := next(filter(_is_opposed, event.workings), None)):
            return (*told, unopposed(key, event.target, replace(contest, against=None, result="")))
        if own or event.kind in blows:
            told.append(replace(event, turn=key, appeal=""))
    return tuple(told)


def unopposed(key: Key, target: Key | None, *workings: Working) -> Event:
    """Their half of an opposed roll, which is the last of the workings."""
    figures = {"total": figure_of(workings[-1].total)}
    return Event("rolls_ahead", key, target, figures=figures, workings=workings, turn=key)


def figure_of(total: Total) -> Figure:
    owners = {total.owner, *(part.owner for part in total.parts)}
    return Figure(total.value, tuple(sorted(filter(None, owners))))


def _is_opposed(working: Working) -> bool:
    return working.against is not None and any(part.faces for part in working.against.parts)
