"""The GM's say in when a round closes, and the sweep's."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from campaign.actions.guards import lock_as_gm, lock_campaign
from campaign.models import Member
from combat import kinds
from combat.actions.closing import hold, meet_deadline, publish, resolve_if_ready
from combat.actions.guards import battle_in_round, running_battle
from combat.actions.playing import fill_orders, open_round, resolve
from combat.actions.recording import record_in
from combat.battle import Battle
from combat.models import Encounter

__all__ = [  # with those that earlier releases defined here
    "check_round",
    "fill_orders",
    "hold_for_review",
    "open_round",
    "resolve",
    "resolve_if_ready",
    "resolve_round",
    "seal_round",
    "set_sealing",
]


@transaction.atomic
def resolve_round(gm: Member, encounter: Encounter, number: int) -> None:
    """The GM does not wait: whoever has not declared acts on their standing orders."""
    gm = lock_as_gm(gm)
    publish(battle_in_round(gm, encounter, number), by=gm)


@transaction.atomic
def hold_for_review(gm: Member, encounter: Encounter, number: int) -> None:
    """Closes the round now, for the GM to read before the players do."""
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    if not battle.round.in_review:
        hold(battle, by=gm)


@transaction.atomic
def seal_round(gm: Member, encounter: Encounter, number: int) -> None:
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    if not battle.round.sealed:
        battle.round.sealed = True
        battle.round.save()
        record_in(battle.encounter, kinds.SEALED, by=gm, round=number)
        resolve_if_ready(battle)


@transaction.atomic
def set_sealing(gm: Member, encounter: Encounter, *, by_hand: bool) -> None:
    """From the next round on: a seal is never taken off."""
    gm = lock_as_gm(gm)
    encounter = running_battle(gm, encounter).encounter
    if encounter.seal_by_hand != by_hand:
        encounter.seal_by_hand = by_hand
        encounter.save()
        record_in(
            encounter,
            kinds.SEALING_BY_HAND if by_hand else kinds.SEALING_AT_ONCE,
            by=gm,
            fight=encounter.name,
        )


@transaction.atomic
def check_round(campaign_id: UUID, encounter_id: UUID) -> None:
    """For the sweep: time has passed, or an edit elsewhere may have changed who is awaited.

    Only the sweep enforces a deadline, since only it knows whether the site has been down.
    """
    campaign = lock_campaign(campaign_id)
    battle = Battle.load(campaign.encounters.get(pk=encounter_id))
    if not battle.running:
        return
    if battle.round.deadline and battle.round.deadline <= timezone.now():
        meet_deadline(battle)
    else:
        resolve_if_ready(battle)
