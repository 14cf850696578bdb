"""Who may give an order, and how much fits in one."""

from collections.abc import Sequence
from itertools import product

from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.phrases import Phrase
from rulesets.nsd20.actions.base import Cost, NSd20Action
from rulesets.nsd20.actions.feats import Feats
from rulesets.nsd20.actions.free_form import FreeForm
from rulesets.nsd20.actions.movement.move import Move
from rulesets.nsd20.actions.plan import Plan
from rulesets.nsd20.actions.wait import Wait
from rulesets.nsd20.character import is_down
from rulesets.nsd20.fight import NSd20State, fight_of, is_fighting
from rulesets.nsd20.phrases import _
from rulesets.nsd20.riding.pace import Pace
from rulesets.nsd20.states import hindrance, may_react
from rulesets.nsd20.words.terms import TERMS

MAX_FREE_ACTIONS = 3  # ours: the text leaves the limit to the GM
MAX_ACTIONS = 8  # more than any legal order has


def may_declare(state: NSd20State, key: Key) -> bool:
    return is_fighting(state, key) and may_react(state.characters[key], fight_of(state).surprised)


def may_act(state: NSd20State, key: Key) -> bool:
    return is_fighting(state, key) and not hindrance(state.characters[key], fight_of(state).surprised)


def awaits(state: NSd20State, key: Key) -> bool:
    """Not a mount, nor for a mere reaction, unless it is one that saves a life."""
    if not is_fighting(state, key) or key in (fight := fight_of(state)).mounts:
        return False
    one = state.characters[key]
    return may_react(one, fight.surprised) if is_down(one) else not hindrance(one, fight.surprised)


def check_order(state: NSd20State, key: Key, actions: Sequence[NSd20Action]) -> tuple[NSd20Action, ...]:
    if not is_fighting(state, key):
        raise IllegalOrder(_("That character is not in this fight."))
    return check_planned(Plan(state, key), actions)


def check_planned(opening: Plan, actions: Sequence[NSd20Action]) -> tuple[NSd20Action, ...]:
    if len(actions) > MAX_ACTIONS:
        raise IllegalOrder(_("That is too many actions for one round."))
    plan, key = opening, opening.key
    _check_able(plan, actions)
    if len(actions) > 1:  # any one action fits
        check_budget([action.takes(key) for action in actions])
    checked = []
    for action in actions:
        # A reaction may come before their turn, so what the order does to them first is no bar to it.
        checked.append(_checked(opening if action.takes(key) is Cost.REACTION else plan, action))
        plan = checked[-1].leaves(plan)
    if len(checked) > 1:
        for played in product(*(action.with_fallbacks() for action in checked)):
            _check_together(key, played)
    return tuple(checked)


def check_budget(costs: Sequence[Cost]) -> None:
    standard = costs.count(Cost.STANDARD)
    if standard > 1 or costs.count(Cost.MOVE) + standard + 2 * costs.count(Cost.FULL) > 2:
        raise IllegalOrder(
            _("A round allows only a standard action and a move, two moves, or one full action.")
        )
    if costs.count(Cost.FREE) > MAX_FREE_ACTIONS:
        raise IllegalOrder(_("A round allows at most {limit} free actions.", limit=MAX_FREE_ACTIONS))


def describe(state: NSd20State, key: Key, action: NSd20Action) -> Phrase:
    first = action.describe(state, key)
    if not action.fallback:
        return first
    return _(
        "{action} (failing that: {fallback})", action=first, fallback=describe(state, key, action.fallback)
    )


def _check_able(plan: Plan, actions: Sequence[NSd20Action]) -> None:
    if not (why := hindrance(plan.me, plan.fight.surprised)):
        return
    if not may_declare(plan.state, plan.key):
        raise IllegalOrder(_("{name} cannot act this round ({why}).", name=plan.me.name, why=TERMS[why]))
    if any(
        action.takes(plan.key) is not Cost.REACTION and not isinstance(action, Wait) for action in actions
    ):
        raise IllegalOrder(_("{name} can only react this round ({why}).", name=plan.me.name, why=TERMS[why]))


def _checked(plan: Plan, action: NSd20Action) -> NSd20Action:
    action = action.check(plan)
    if not (fallback := action.fallback):
        return action
    if fallback.takes(plan.key) is Cost.REACTION or isinstance(fallback, Feats):
        raise IllegalOrder(_("A fallback cannot be a reaction or a feat."), field="fallback")
    # An action with no target has none to lose, so its fallback is dropped.
    kept = _checked(plan, fallback) if getattr(action, "target", None) else None
    return action.model_copy(update={"fallback": kept})


def _check_together(key: Key, actions: Sequence[NSd20Action]) -> None:
    """For the order as declared, and again for each way in which its fallbacks could change it."""
    check_budget([action.takes(key) for action in actions])
    once = [one.do for one in actions if one.takes(key) is Cost.REACTION or isinstance(one, Feats | FreeForm)]
    if len(once) > len(set(once)):
        raise IllegalOrder(_("An order takes each reaction, its feats and a free-form action only once."))
    galloping = any(isinstance(action, Move) and action.pace is Pace.GALLOP for action in actions)
    if galloping and any(action.HANDIWORK for action in actions):
        raise IllegalOrder(_("That cannot be done at a gallop."), field="pace")
