"""A round, from the orders to its close."""

from collections.abc import Sequence

from rulesets.core.documents import Key
from rulesets.core.events import Event, Tone
from rulesets.core.state import Outcome
from rulesets.dice.sources import Dice
from rulesets.nsd20.actions.base import Cost, NSd20Action, Orders
from rulesets.nsd20.actions.care.action_point import spend_own_points
from rulesets.nsd20.actions.wait import Wait
from rulesets.nsd20.adjustments import ADJUSTER
from rulesets.nsd20.bands import REASONS, Band, bands_after_split, bands_of
from rulesets.nsd20.fight import NSd20Outcome, NSd20State
from rulesets.nsd20.initiative import initiative_order, roll_missing
from rulesets.nsd20.melee.backs import face_again
from rulesets.nsd20.melee.foresight import foresee
from rulesets.nsd20.melee.holds import loosen_holds
from rulesets.nsd20.melee.pairing import draw_lines
from rulesets.nsd20.riding.control import open_riders_turn
from rulesets.nsd20.riding.falls import unseat_the_fallen
from rulesets.nsd20.round import ActionLost, Round
from rulesets.nsd20.states import may_react
from rulesets.nsd20.upkeep import close_round

# The ways of losing an action that its fallback answers.
TARGET_LOST = frozenset({"target_down", "target_gone", "out_of_reach", "aid_is_no_use", "no_help_needed"})


def resolve(state: NSd20State, orders: Orders, dice: Dice) -> NSd20Outcome:
    rolled = roll_missing(state, dice)  # the option may have changed since the round opened
    round_ = Round(rolled.state, dice)
    if round_.has_riders():
        unseat_the_fallen(round_)  # the GM may have edited a rider or a mount
    able = _prepare(round_, orders)
    _react(round_)

    ranked = initiative_order(round_)
    declared = bands_of(round_, able)
    draw_lines(round_, foresee(round_, able, sorted(ranked, key=declared.__getitem__)), ranked)
    bands = bands_after_split(round_, able, declared)
    turns = sorted(ranked, key=bands.__getitem__)

    for key in turns:
        round_.turn = key
        _take_turn(round_, key, orders.get(key), bands[key])
    round_.turn = None
    close_round(round_)
    closed = ADJUSTER.count_down(round_.closing(), round_.bonuses.used)
    events = (*rolled.events, *round_.events, *closed.events)
    return Outcome(closed.state, events, tuple(key for key in turns if key in orders))


def _prepare(round_: Round, orders: Orders) -> Orders:
    """Sets what counts from the start of the round, and gives the orders of those who can act."""
    able = {key: orders[key] for key in round_.places if key in orders and not round_.hindrance(key)}
    for key, one in round_.fighters.items():
        for action in orders.get(key, ()):
            if key in able or (action.takes(key) is Cost.REACTION and may_react(one, round_.surprised)):
                action.prepare(round_, key)
    return able


def _react(round_: Round) -> None:
    if round_.point_ready:
        spend_own_points(round_)
    if round_.held_by:
        loosen_holds(round_)


def _take_turn(round_: Round, key: Key, order: Sequence[NSd20Action] | None, band: Band) -> None:
    """Everyone has a turn, even with no order: a stunned rider's check falls in it."""
    if band in REASONS and not round_.hindrance(key):
        round_.tell(Event(REASONS[band], key, turn=key, tone=Tone.QUIET))
    open_riders_turn(round_, key)
    if order is not None:
        _carry_out(round_, key, [action for action in order if action.takes(key) is not Cost.REACTION])
    round_.acted.add(key)
    face_again(round_, key)
    _react(round_)


def _carry_out(round_: Round, key: Key, actions: Sequence[NSd20Action]) -> None:
    for round_.step, action in enumerate(actions or (Wait(),)):
        if why := round_.hindrance(key):
            if not all(isinstance(one, Wait) for one in actions):
                round_.tell(Event("cannot_act", key, terms={"why": why}, turn=key, tone=Tone.QUIET))
            return
        _attempt(round_, key, action)


def _attempt(round_: Round, key: Key, action: NSd20Action) -> None:
    try:
        action.resolve(round_, key)
    except ActionLost as lost:
        round_.tell(Event(lost.why, key, lost.target, turn=key, tone=Tone.QUIET))
        if action.fallback and lost.why in TARGET_LOST:
            round_.tell(Event("falls_back", key, tone=Tone.QUIET))
            action.fallback.prepare(round_, key)
            _attempt(round_, key, action.fallback)
