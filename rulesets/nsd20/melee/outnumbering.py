"""At the moment of a blow: whom it falls on, and what numbers add to it."""

from rulesets.core.documents import Key
from rulesets.core.events import Event
from rulesets.nsd20.character import is_down
from rulesets.nsd20.fight import fight_of, pair
from rulesets.nsd20.melee.lines import MOST_ON_ONE
from rulesets.nsd20.options import Pairing
from rulesets.nsd20.round import ActionLost, Round
from rulesets.nsd20.space import in_reach

FOR_EACH_ALLY = 2


def counts_against(round_: Round, key: Key, foe: Key) -> bool:
    """Blows between allies, by or at a loose mount, or at someone already down are no part of a melee."""
    return (
        round_.places[key].side != round_.places[foe].side
        and key not in round_.mounts
        and foe not in round_.mounts
        and not is_down(round_.opening.characters[foe])
    )


def opponent_for(round_: Round, key: Key, declared: Key) -> Key:
    """The declared target, unless the split gives them another. Raises ActionLost for a fifth on one."""
    lines, foe = round_.lines, round_.rider_of(declared) or declared
    if key in lines.on.get(foe, ()):
        return declared
    if round_.options.pairing is Pairing.FREE or not counts_against(round_, key, foe):
        return declared
    given = [one for one in lines.opponents(key) if round_.places[one].side == round_.places[foe].side]
    if other := next((one for one in given if _is_facing(round_, key, one)), None):
        kept = pair(key, other) in fight_of(round_.opening).pairs
        round_.tell(Event("stays_paired" if kept else "redirected", key, other))
        return other
    if not lines.has_room(foe) and not round_.fell(declared):
        raise ActionLost("waits_for_room", declared)
    return declared


def join_battle(round_: Round, key: Key, target: Key) -> None:
    """Records a hand-to-hand blow, whatever comes of it."""
    foe = round_.rider_of(target) or target
    if counts_against(round_, key, foe):
        round_.lines.clash(key, foe)


def outnumbering(round_: Round, key: Key, target: Key) -> int:
    foe = round_.rider_of(target) or target
    if not counts_against(round_, key, foe):
        return 0
    side = round_.places[key].side
    allies = 0
    for one in round_.lines.on.get(foe, ()):
        allies += one != key and round_.places[one].side == side and _is_pressing(round_, one, foe)
    return FOR_EACH_ALLY * min(allies, MOST_ON_ONE - 1)


def _is_pressing(round_: Round, key: Key, foe: Key) -> bool:
    if is_down(round_.fighters[key]) or key in round_.lines.shooting:
        return False
    return round_.in_reach(key, foe) or round_.is_yet_to_act(key) or pair(key, foe) in round_.lines.clashed


def _is_facing(round_: Round, key: Key, foe: Key) -> bool:
    """A melee swirls: the opponent that it gives is at hand while both are in it, or the foe is coming."""
    if is_down(round_.fighters[foe]):
        return False
    here, there = (in_reach(round_.places[one].at, round_.lines.spots[one]) for one in (key, foe))
    return round_.in_reach(key, foe) or (here and (there or round_.is_yet_to_act(foe)))
