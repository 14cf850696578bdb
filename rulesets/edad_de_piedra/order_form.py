"""The legal actions, laid out in the slots of the order form."""

from dataclasses import replace

from rulesets.core.choices import Choice, Pick, Slot
from rulesets.core.documents import Key
from rulesets.core.errors import IllegalOrder
from rulesets.core.standing import Standing
from rulesets.edad_de_piedra.actions import ACTIONS
from rulesets.edad_de_piedra.actions.base import Deed, Phase
from rulesets.edad_de_piedra.fight import Ground
from rulesets.edad_de_piedra.orders import may_declare
from rulesets.edad_de_piedra.phrases import _
from rulesets.edad_de_piedra.standing import standing_order

_FALLBACKS = ("attack", "dodge")


def slots(ground: Ground, key: Key) -> tuple[Slot, ...]:
    if not may_declare(ground, key):
        return ()
    offers = {action: choice for action in ACTIONS if (choice := _offer(action, ground, key))}
    likeliest = standing_order(ground, key, Standing())[0].do
    main = (replace(one, tucked=one.tucked and one.do != likeliest) for one in offers.values())
    movements = (_as_a_prelude(one) for action, one in offers.items() if action.PHASE is Phase.MOVEMENT)
    fallbacks = (replace(one, tucked=False) for one in offers.values() if one.do in _FALLBACKS)
    every = (
        Slot("movement", _("Movement before the action"), tuple(movements)),
        Slot(
            "main",
            _("Action"),
            tuple(sorted(main, key=lambda one: (one.do != likeliest, one.tucked))),
            main=True,
        ),
        Slot("fallback", _("If that cannot be done (−5)"), tuple(fallbacks), fallback=True),
    )
    return tuple(slot for slot in every if slot.choices)


def _offer(action: type[Deed], ground: Ground, key: Key) -> Choice | None:
    """An action is offered if it is legal as the form would first show it."""
    if (fields := action.offer(ground, key)) is None:
        return None
    first = {one.name: one.options[0].value for one in fields if isinstance(one, Pick)}
    try:
        deed = action.model_validate({name: value for name, value in first.items() if value}).check(
            ground, key
        )
    except IllegalOrder:
        return None
    return Choice(deed.do, action.TITLE, fields, action.HINT, action.TUCKED)


def _as_a_prelude(choice: Choice) -> Choice:
    """Before another action, a charge leaves the weapon and the aim to it."""
    return replace(choice, tucked=False, fields=choice.fields[:1] if choice.do == "charge" else choice.fields)
