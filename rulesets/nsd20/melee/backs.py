"""Leaving a melee. There are no attacks of opportunity, but whoever leaves turns their back."""

from collections.abc import Iterable

from rulesets.core.documents import Key
from rulesets.core.events import Event, Figure, Tone
from rulesets.nsd20.character import is_down
from rulesets.nsd20.round import Round


def go_to(round_: Round, key: Key, to: float) -> None:
    """Moves a fighter, and their mount. It counts as a move even if they end where they began."""
    start, foes = round_.places[key].at, _foes_at_hand(round_, key)
    for one in filter(None, (key, round_.mount_of(key))):
        round_.change_place(one, at=to)
        round_.moved.add(one)
    if to != start:
        round_.tell(Event("moves", key, figures={"start": Figure(start), "to": Figure(to)}, tone=Tone.QUIET))
        _turn_back(round_, key, (foe for foe in foes if not round_.in_reach(key, foe)))


def break_away(round_: Round, key: Key) -> None:
    """Ours, for a fight without positions: they leave their melee, and are still within everyone's reach."""
    lines = round_.lines
    go_to(round_, key, round_.places[key].at)
    round_.tell(Event("breaks_away", key, tone=Tone.QUIET))
    _turn_back(round_, key, _foes_at_hand(round_, key))
    lines.locked = {two for two in lines.locked if key not in two}


def face_again(round_: Round, foe: Key) -> None:
    """A back is turned on a foe through that foe's next turn, which has just ended."""
    if round_.backs:
        round_.backs = {two for two in round_.backs if two[1] != foe}


def _foes_at_hand(round_: Round, key: Key) -> list[Key]:
    engaged, side = round_.lines.engaged, round_.places[key].side
    if key not in engaged:
        return []
    return [
        foe
        for foe, place in round_.places.items()
        if foe in engaged and place.side != side and round_.in_reach(key, foe)
        if not is_down(round_.fighters[foe])
    ]


def _turn_back(round_: Round, key: Key, foes: Iterable[Key]) -> None:
    for foe in foes:
        round_.backs.add((key, foe))
        round_.tell(Event("turns_back", key, foe, tone=Tone.QUIET))
