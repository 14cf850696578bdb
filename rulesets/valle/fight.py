"""What a fight remembers, and who stands where in it."""

from rulesets.core.documents import Key
from rulesets.core.state import Fight, Outcome, State, places_of
from rulesets.valle.character import Fighter, is_down
from rulesets.valle.options import Options

Pair = tuple[Key, Key]


class ValleFight(Fight):
    holds: tuple[Pair, ...] = ()  # the holder, and the one held
    engaged: tuple[Pair, ...] = ()  # each attacker, and their last target


ValleState = State[Fighter, ValleFight, Options]
ValleOutcome = Outcome[Fighter, ValleFight, Options]


def fight_of(state: ValleState) -> ValleFight:
    assert state.fight, "only asked during a fight"
    return state.fight


def is_present(state: ValleState, key: Key) -> bool:
    return key in state.characters and key in places_of(state)


def is_fighting(state: ValleState, key: Key) -> bool:
    return is_present(state, key) and not is_down(state.characters[key])


def distance(state: ValleState, one: Key, other: Key) -> float:
    places = places_of(state)
    return round(abs(places[one].at - places[other].at), 3)


def uses_positions(state: ValleState) -> bool:
    return any(place.at for place in fight_of(state).places)
