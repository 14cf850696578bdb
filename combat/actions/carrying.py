"""What passes from a round that an undo removed to the one that takes its place."""

from collections.abc import Iterable

from campaign.rules import say
from combat.battle import Battle
from combat.history import taken_back
from combat.models import Order, Round
from combat.orders import load_actions
from rulesets.core.errors import RuleError
from rulesets.core.ruleset import AnyRuleSet
from rulesets.core.state import AnyState

KEPT = (
    "by_id",
    "default",
    "after_seal",
    "changed",
    "stays_hidden",
    "actions",
    "prose",
    "ruling",
    "locked",
    "provisional",
)


def carry_forward(round_: Round) -> bool:
    """Gives a newly opened round the dice, narration and locked orders that its number had before.

    The fighters' conditions must be saved first, since the orders are checked against them. It says whether
    the number had been open before.
    """
    earlier = taken_back(round_, round_.number)
    if (latest := earlier.last()) is None:
        return False
    round_.take, round_.narration = latest.take, latest.narration
    round_.save(update_fields=["take", "narration"])
    # From every version with these dice: a lock that one of them found illegal binds again when it is legal.
    declared = Order.objects.filter(round__in=earlier.filter(take=latest.take), default=False)
    last_words = {one.character_id: one for one in declared.select_related("character").order_by("created")}
    if locked := [order for order in last_words.values() if order.locked]:
        carry_orders(locked, Battle.load(round_.encounter))
    return True


def carry_orders(orders: Iterable[Order], into: Battle) -> list[Order]:
    """Copies those that are still legal, and gives back the others."""
    dropped = []
    for order in orders:
        fighter = into.fighters.get(order.character.key)
        if fighter and not fault_in(order, into.ruleset, into.state_for(fighter)):
            copy_order(order, into.round)
        else:
            dropped.append(order)
    return dropped


def fault_in(order: Order, ruleset: AnyRuleSet, state: AnyState) -> str:
    """Why the rules would refuse this order in that state, or nothing."""
    try:
        ruleset.check_order(state, order.character.key, load_actions(ruleset, order.actions))
    except RuleError as error:
        return say(error.phrase)
    return ""


def copy_order(order: Order, into: Round) -> None:
    into.orders.update_or_create(
        character_id=order.character_id, defaults={name: getattr(order, name) for name in KEPT}
    )
