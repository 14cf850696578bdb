"""Who is holding whom, and when a hold gives way. All of it is ours."""

from rulesets.core.documents import Key
from rulesets.core.events import Event, Tone
from rulesets.nsd20.character import without_states
from rulesets.nsd20.condition import Status
from rulesets.nsd20.round import Round
from rulesets.nsd20.states import hindrance


def loosen_holds(round_: Round) -> None:
    """A hold ends when its holder is gone, out of reach or unable to act."""
    for key, holder in sorted(round_.held_by.items()):
        if key not in round_.places or Status.GRAPPLED not in round_.fighters[key].condition.states:
            del round_.held_by[key]
        elif (
            holder not in round_.places
            or hindrance(round_.fighters[holder], ())
            or not round_.in_reach(key, holder)
        ):
            _release(round_, key)
            round_.tell(Event("hold_ends", key, tone=Tone.QUIET))


def let_go(round_: Round, holder: Key) -> None:
    for key in [key for key, by in round_.held_by.items() if by == holder]:
        _release(round_, key)
        round_.tell(Event("lets_go", holder, key, tone=Tone.QUIET))


def _release(round_: Round, key: Key) -> None:
    """They stay grappled only if the GM has them so for a time."""
    del round_.held_by[key]
    if (key, Status.GRAPPLED) not in round_.imposed:
        round_.put(without_states(round_.fighters[key], {Status.GRAPPLED}))
