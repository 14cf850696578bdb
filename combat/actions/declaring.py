"""Giving an order, and the prose of one that was rolled at once."""

from collections.abc import Sequence
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.actions.guards import lock, require_command
from campaign.models import Character, Member
from campaign.rules import refusing
from combat import kinds
from combat.actions.closing import resolve_if_ready
from combat.actions.guards import battle_in_round, fight_now, fighter_in
from combat.actions.recording import record_in
from combat.battle import Battle
from combat.models import Encounter, Order, Status
from combat.orders import store_actions
from rulesets.core.documents import Action
from rulesets.core.events import store_events

TIME_TO_NARRATE = timedelta(minutes=30)


@transaction.atomic
def declare(
    by: Member,
    encounter: Encounter,
    number: int,
    character_id: UUID,
    actions: Sequence[Action],
    prose: str = "",
    *,
    stays_hidden: bool = False,
    roll_now: bool = False,
) -> None:
    """A second order replaces the first, and its ruling. The last one that was awaited resolves the round.

    With `roll_now` its player sees how it falls, and it is locked, unless it has nothing to roll.
    """
    by = lock(by)
    battle = battle_in_round(by, encounter, number)
    fighter = fighter_in(battle, by, character_id)
    write_order(by, battle, fighter, actions, prose, stays_hidden=stays_hidden, roll_now=roll_now)
    resolve_if_ready(battle)


def write_order(
    by: Member,
    battle: Battle,
    fighter: Character,
    actions: Sequence[Action],
    prose: str,
    *,
    stays_hidden: bool,
    roll_now: bool = False,
) -> None:
    """Under the lock. It refuses before it changes anything."""
    require_command(by, fighter)
    if not by.is_gm:
        _require_open(battle, fighter)
    elif roll_now:
        message = _("Only players roll at once. The GM sees the dice by reviewing the round.")
        raise Invalid("gm_rolls", message, field="roll_now")
    with refusing("illegal_order"):
        actions = battle.ruleset.check_order(battle.state_for(fighter), fighter.key, actions)
    if battle.ruleset.needs_ruling(actions) and not prose:
        raise Invalid("no_prose", _("A free-form order needs some words on what you try."), field="prose")
    require_turn(by, battle, fighter)
    bound = battle.is_bound(fighter)
    order = battle.orders.setdefault(fighter.key, Order(round=battle.round, character=fighter, version=0))
    order.changed |= bound and order.actions != store_actions(actions)
    order.by, order.actions, order.prose, order.ruling = by, store_actions(actions), prose, None
    order.default, order.after_seal = False, fighter.npc and battle.round.sealed
    order.stays_hidden = stays_hidden and fighter.hidden
    foretold = (
        battle.ruleset.foretell(battle.known_state, fighter.key, actions, battle.dice("round"))
        if roll_now
        else ()
    )
    order.locked, order.provisional = bool(foretold), store_events(foretold) if foretold else None
    order.narrating_until = timezone.now() + TIME_TO_NARRATE if foretold else None
    order.version += 1
    order.save()
    sealed_off = fighter.npc and not (battle.ruleset.open_orders and battle.round.sealed)
    kind = kinds.ROLLED if order.locked else kinds.DECLARED
    record_in(battle.encounter, kind, by=by, character=fighter, gm_only=sealed_off, round=battle.round.number)


@transaction.atomic
def narrate_order(by: Member, encounter: Encounter, number: int, character_id: UUID, prose: str) -> None:
    """The prose of an order that was rolled at once, even if its round has been resolved meanwhile."""
    by = lock(by)
    battle = Battle.load(fight_now(by, encounter))
    fighter = fighter_in(battle, by, character_id)
    require_command(by, fighter)
    rolled = fighter.orders.filter(locked=True, round__encounter=encounter, round__number=number)
    order = rolled.filter(round__status__in=[Status.OPEN, Status.RESOLVED]).first()
    if order is None or by.is_gm:
        message = _("You have rolled no order for %(name)s in round %(round)d.")
        raise Conflict("not_rolled", message % {"name": fighter.name, "round": number})
    if order.prose != prose:
        order.ruling = None if order.round_id == battle.round.pk else order.ruling
        record_in(battle.encounter, kinds.PROSE_ADDED, by=by, character=fighter, round=number)
    order.prose, order.narrating_until = prose, None
    order.version += 1
    order.save()
    if order.round_id == battle.round.pk:
        resolve_if_ready(battle)


def require_turn(by: Member, battle: Battle, fighter: Character) -> None:
    """That the moment allows an order, whatever it is. The GM's may come at any."""
    if by.is_gm:
        return
    _require_open(battle, fighter)
    if first := battle.waits_for(fighter):
        message = _("It is not your turn to declare: %(names)s must go first.")
        raise Conflict("out_of_turn", message % {"names": ", ".join(map(str, first))})


def _require_open(battle: Battle, fighter: Character) -> None:
    if battle.round.in_review:
        raise Conflict("round_closed", _("This round has closed, and the GM is reviewing it."))
    if fighter.key in battle.orders and battle.orders[fighter.key].locked:
        raise Conflict("order_locked", _("This order has been rolled, so it can no longer be changed."))
