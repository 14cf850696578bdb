"""Roll now. Every attack is opposed, so it gives only their own roll, and the damage if it should win."""

from collections.abc import Iterator, Sequence

from rulesets.core.documents import Action, Key
from rulesets.core.events import Event, Working
from rulesets.core.foretelling import figure_of, own_rolls, unopposed
from rulesets.dice.sources import Dice
from rulesets.valle.actions import Attack, Dodge, FreeForm, LetGo
from rulesets.valle.damage import damage_roll
from rulesets.valle.exchange import attack_roll, hindrance
from rulesets.valle.fight import ValleState, is_fighting
from rulesets.valle.free_form import improvise
from rulesets.valle.maneuvers import HARMFUL
from rulesets.valle.round import Round


def foretell(state: ValleState, key: Key, actions: Sequence[Action], dice: Dice) -> tuple[Event, ...]:
    if not is_fighting(state, key):
        return ()
    round_ = Round(state, {key: actions}, dice)
    round_.loosen(key if round_.declared(key, Dodge) or round_.declared(key, LetGo) else None)
    round_.turn = key
    return tuple(event for action in actions for event in _rolls(round_, key, action))


def _rolls(round_: Round, key: Key, action: Action) -> Iterator[Event]:
    match action:
        case Attack() if hindrance(round_, key, action):
            if action.fallback:
                yield from _rolls(round_, key, action.fallback)
        case Attack():
            blow = attack_roll(round_, key, action)
            yield unopposed(key, action.target, *blow.pool, Working(blow.purpose.value, blow.total))
            if action.maneuver in HARMFUL:
                harm = damage_roll(round_, key, action, action.target)
                figures, sums = {"damage": figure_of(harm.total)}, (Working(harm.purpose.value, harm.total),)
                yield Event("would_harm", key, action.target, figures=figures, workings=sums, turn=key)
        case FreeForm():
            improvise(round_, key, action)
            yield from own_rolls(round_.events, key)
