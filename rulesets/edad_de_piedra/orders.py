"""What makes an order legal: at most one movement and one action, which must go together."""

from collections.abc import Sequence

from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.standing import Standing
from rulesets.edad_de_piedra.actions.base import Assault, Deed, Phase, refuse
from rulesets.edad_de_piedra.actions.charge import Charge
from rulesets.edad_de_piedra.actions.free_form import Magic
from rulesets.edad_de_piedra.actions.movement import Flee
from rulesets.edad_de_piedra.actions.strike import Armed, Strike
from rulesets.edad_de_piedra.character import is_down
from rulesets.edad_de_piedra.fight import Ground
from rulesets.edad_de_piedra.phrases import _


def may_declare(ground: Ground, key: Key) -> bool:
    return key in ground.fighters and not is_down(ground.fighters[key])


def check_order(ground: Ground, key: Key, actions: Sequence[Deed]) -> tuple[Deed, ...]:
    if key not in ground.fighters:
        raise IllegalOrder(_("That character is not in this fight."))
    refuse(ground, key, None if may_declare(ground, key) else "is_down")
    if sum(action.fallback is not None for action in actions) > 1:
        raise IllegalOrder(_("An order can have only one fallback."), field="fallback")
    checked = _checked(ground, key, sorted(actions, key=lambda action: action.PHASE is not Phase.MOVEMENT))
    for index, action in enumerate(checked):
        if not (fallback := action.fallback):
            continue
        if fallback.PHASE is Phase.MOVEMENT and action.PHASE is not Phase.MOVEMENT:
            raise IllegalOrder(
                _("By then it is too late to move: choose another fallback."), field="fallback"
            )
        instead = _checked(ground, key, [*checked[:index], fallback, *checked[index + 1 :]])
        checked[index] = action.model_copy(update={"fallback": instead[index]})
    return tuple(checked)


def _checked(ground: Ground, key: Key, actions: Sequence[Deed]) -> list[Deed]:
    if len(actions) < 2:
        return [action.check(ground, key) for action in actions]
    movement, action, *more = actions
    if more or movement.PHASE is not Phase.MOVEMENT or action.PHASE is Phase.MOVEMENT:
        raise IllegalOrder(_("An order has at most one movement and one action."))
    if isinstance(action, Magic):
        raise IllegalOrder(_("Nobody can work magic after moving."))
    if action.ALONE:
        raise IllegalOrder(_("“{action}” takes the whole round.", action=action.TITLE))
    if isinstance(movement, Flee) and action.OFFENSIVE:
        raise IllegalOrder(_("Nobody can flee and attack in the same round."))
    movement = movement.check(ground, key)
    if isinstance(movement, Charge):
        return [movement, _ending(ground, key, movement, action)]
    return [movement, action.check(ground, key)]


def _ending(ground: Ground, key: Key, charge: Charge, action: Deed) -> Deed:
    """The maneuver that takes the place of a charge's blow, with its weapon and aim unless it has its own."""
    if isinstance(action, Armed) and not action.weapon:
        action = action.model_copy(update={"weapon": charge.weapon})
    if isinstance(action, Strike) and not action.aim:
        action = action.model_copy(update={"aim": charge.aim})
    action = action.check(ground, key)
    if (
        not isinstance(action, Assault)
        or action.target != charge.target
        or action.phase(ground, key) is Phase.RANGED
    ):
        raise IllegalOrder(_("A charge ends in a melee attack on its own target."))
    return action


def default_order(ground: Ground, key: Key) -> tuple[Deed, ...]:
    from rulesets.edad_de_piedra.standing import standing_order  # which checks its orders here

    return standing_order(ground, key, Standing())
