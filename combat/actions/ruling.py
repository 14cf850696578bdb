"""The GM's word on a free-form order, and on an appeal."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.access import narrator_for
from campaign.actions.guards import lock, lock_as_gm
from campaign.models import Member
from campaign.rules import refusing
from combat import kinds
from combat.actions.calling import call, tell_table
from combat.actions.carrying import carry_orders, copy_order
from combat.actions.closing import resolve_if_ready
from combat.actions.guards import battle_in_round, fighter_in, running_battle
from combat.actions.playing import resolve
from combat.actions.recording import record_in
from combat.actions.timing import keep_timer
from combat.actions.undoing import take_back
from combat.appeals import OpenAppeal, open_appeals
from combat.battle import Battle
from combat.models import Encounter, Order, Round
from notify.actions import tell
from rulesets.core.interventions import Ruling, order_subject


@transaction.atomic
def rule_on_order(
    gm: Member,
    encounter: Encounter,
    number: int,
    character_id: UUID,
    values: Mapping[str, Any],
    *,
    version: int | None = None,
) -> None:
    """`values` holds `granted`, `difficulty` and `text`. `version` is that of the order that the GM read."""
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    order = free_form_order(battle, gm, character_id)
    if version not in (None, order.version):
        raise Conflict(
            "order_changed", _("The player changed this order meanwhile. Read it again, and then rule.")
        )
    with refusing("bad_ruling"):
        order.ruling = Ruling(subject=order_subject(order.character.key), **values).stored()
    order.save()
    record_in(
        battle.encounter,
        kinds.RULED,
        by=gm,
        character=order.character,
        gm_only=order.character.npc,
        round=number,
    )
    resolve_if_ready(battle)


def free_form_order(battle: Battle, gm: Member, character_id: UUID) -> Order:
    order = battle.visible_orders(gm).get(fighter_in(battle, gm, character_id).key)
    if order is None or not battle.is_free_form(order):
        raise Invalid("no_free_form", _("That character has no free-form order that you can see."))
    return order


@transaction.atomic
def ask_for(by: Member, encounter: Encounter, number: int, appeal_id: str) -> None:
    by = lock(by)
    battle = running_battle(by, encounter)
    round_, appeal = find_appeal(battle, by, number, appeal_id)
    if by.name not in appeal.asked_by:
        round_.appeals[appeal.subject] = [*appeal.asked_by, by.name]
        round_.save(update_fields=["appeals"])
        entry = record_in(battle.encounter, kinds.APPEALED, by=by, fight=battle.encounter.name, round=number)
        tell(entry, battle.gms, encounter.get_absolute_url())


@transaction.atomic
def grant(
    gm: Member,
    encounter: Encounter,
    number: int,
    appeal_id: str,
    text: str = "",
    *,
    value: int | None = None,
    confirm: bool = False,
) -> None:
    """Undoes the last round and plays it again, with the same orders and dice and this ruling."""
    gm = lock_as_gm(gm)
    battle = running_battle(gm, encounter)
    round_, appeal = find_appeal(battle, gm, number, appeal_id)
    if (value is not None, bool(text)) != (appeal.numeric, not appeal.numeric):
        field = "value" if appeal.numeric else "text"
        raise Invalid(
            "bad_ruling", _("This ruling takes “%(field)s”, and only that.") % {"field": field}, field=field
        )
    with refusing("bad_ruling"):
        new = Ruling(subject=appeal.subject, text=text, value=value)
    standing = battle.ruleset.fight_type.load(round_.fight).rulings
    rulings = (*(one for one in standing if one.subject != new.subject), new)
    declared = [order for order in battle.orders.values() if not order.default]
    take_back(battle, round_, confirm=confirm, rulings=rulings)
    # A number stays out of the chronicle, since it may be an NPC's.
    entry = record_in(
        battle.encounter,
        kinds.ENTERED_ROLL if appeal.numeric else kinds.GRANTED,
        by=gm,
        text=text,
        round=number,
    )
    again = Battle.load(battle.encounter)
    for order in round_.orders.filter(default=True):  # standing orders may have changed since
        copy_order(order, again.round)
    resolve(again, by=gm)
    _carry_over(declared, Battle.load(battle.encounter), battle.round)
    tell_table(battle, entry)
    call(Battle.load(battle.encounter), by=gm)


def find_appeal(battle: Battle, reader: Member, number: int, appeal_id: str) -> tuple[Round, OpenAppeal]:
    round_ = battle.encounter.last_resolved()
    if round_ is None or round_.number != number:
        raise Conflict("stale_round", _("Only the last resolved round can be appealed."), field="round")
    for appeal in open_appeals(round_, reader, narrator_for(reader)):
        if appeal.id == appeal_id:
            return round_, appeal
    raise Invalid("unknown_appeal", _("That round has no such event for you to appeal."), field="appeal")


def _carry_over(orders: list[Order], into: Battle, before: Round) -> None:
    """Nobody has to declare again, unless the new outcome makes their order illegal."""
    into.round.sealed = before.sealed
    keep_timer(into.round, before)
    into.round.save()
    carry_orders(orders, into)
