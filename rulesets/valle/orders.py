"""Which orders are legal."""

from collections.abc import Sequence

from rulesets.core.documents import Action, Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.standing import Standing
from rulesets.valle.actions import (
    DEEDS,
    DEFENSES,
    Attack,
    Defend,
    FreeForm,
    LetGo,
    Move,
    PickUp,
    StandUp,
)
from rulesets.valle.character import Fighter, named, on_the_ground
from rulesets.valle.condition import Status
from rulesets.valle.fight import ValleState, fight_of, is_fighting
from rulesets.valle.free_form import checks_of
from rulesets.valle.holds import is_held, is_holding
from rulesets.valle.phrases import _
from rulesets.valle.strokes import check_attack, check_defend


def check_order(state: ValleState, key: Key, actions: Sequence[Action]) -> tuple[Action, ...]:
    if not is_fighting(state, key):
        raise IllegalOrder(_("This character cannot act in this fight."))
    if any(sum(isinstance(one, kinds) for one in actions) > 1 for kinds in (DEEDS, DEFENSES, (LetGo,))):
        raise IllegalOrder(_("An order has room for one action and one defense."))
    return tuple(_checked(state, key, action) for action in actions)


def _checked(state: ValleState, key: Key, action: Action) -> Action:
    one = state.characters[key]
    match action:
        case Attack() | Move() | StandUp() | PickUp() if is_held(state, key):
            raise IllegalOrder(_("{name} is held, and can neither attack nor move.", name=one.name))
        case Attack(fallback=Action() as fallback):
            instead = _checked(state, key, fallback)
            return check_attack(state, key, action).model_copy(update={"fallback": instead})
        case Attack():
            return check_attack(state, key, action)
        case Defend():
            return check_defend(one, action)
        case LetGo() if not is_holding(state, key):
            raise IllegalOrder(_("{name} is not holding anyone.", name=one.name))
        case StandUp() if Status.PRONE not in one.condition.states:
            raise IllegalOrder(_("{name} is already standing.", name=one.name))
        case Move() if abs(action.to - fight_of(state).place(key).at) > one.sheet.speed + 0.001:
            raise IllegalOrder(_("{name} cannot go that far in one move.", name=one.name), field="to")
        case PickUp():
            return _pick_up(one, action.weapon)
        case FreeForm() if action.check:
            return _free_form(one, action.check)
    return action


def _pick_up(one: Fighter, name: str | None) -> PickUp:
    dropped = on_the_ground(one)
    if weapon := named(dropped, name) if name else next(iter(dropped), None):
        return PickUp(weapon=weapon.key)
    raise IllegalOrder(_("{name} has not dropped that weapon.", name=one.name), field="weapon")


def _free_form(one: Fighter, check: str) -> FreeForm:
    if known := next((name for name in checks_of(one) if name.casefold() == check.casefold()), None):
        return FreeForm(check=known)
    cause = _("{name} has no skill or trait called “{check}”.", name=one.name, check=check)
    raise IllegalOrder(cause, field="check")


def default_order(state: ValleState, key: Key) -> tuple[Action, ...]:
    from rulesets.valle.standing import standing_order  # which checks its orders here

    return standing_order(state, key, Standing())
