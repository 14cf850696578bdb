"""Opening, sealing and resolving a round."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db import transaction

from campaign.actions.guards import lock_as_gm, lock_campaign
from campaign.chronicle.writing import record
from campaign.models import Character, Exposure, Member
from campaign.rules import save_conditions
from combat import kinds
from combat.actions.carrying import carry_forward
from combat.actions.guards import battle_in_round, running_battle
from combat.battle import Battle
from combat.models import Encounter, Order, Round, Status
from combat.orders import load_actions, store_actions
from rulesets.core.events import Event, store_events
from rulesets.core.interventions import Ruling
from rulesets.core.state import AnyCharacter, AnyState
from rulesets.dice.sources import KeyedDice


@transaction.atomic
def resolve_round(gm: Member, encounter: Encounter, number: int) -> None:
    """The GM does not wait: whoever has not declared acts by default."""
    gm = lock_as_gm(gm)
    resolve(battle_in_round(gm, encounter, number), by=gm)


@transaction.atomic
def seal_round(gm: Member, encounter: Encounter, number: int) -> None:
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    if not battle.round.sealed:
        battle.round.sealed = True
        battle.round.save()
        record(gm.campaign, kinds.SEALED, by=gm, round=number)
        resolve_if_ready(battle)


@transaction.atomic
def set_sealing(gm: Member, encounter: Encounter, *, by_hand: bool) -> None:
    """From the next round on: a seal is never taken off."""
    gm = lock_as_gm(gm)
    encounter = running_battle(gm, encounter).encounter
    if encounter.seal_by_hand != by_hand:
        encounter.seal_by_hand = by_hand
        encounter.save()
        record(
            gm.campaign,
            kinds.SEALING_BY_HAND if by_hand else kinds.SEALING_AT_ONCE,
            by=gm,
            fight=encounter.name,
        )


@transaction.atomic
def check_round(campaign_id: UUID, encounter_id: UUID) -> None:
    """For the sweep: an edit elsewhere, such as a player's removal, may have left nobody to wait for."""
    campaign = lock_campaign(campaign_id)
    battle = Battle.load(campaign.encounters.get(pk=encounter_id))
    if battle.running:
        battle.round.checked = campaign.revision
        battle.round.save()
        resolve_if_ready(battle)


def resolve_if_ready(battle: Battle) -> None:
    if battle.closes_by_itself():
        resolve(battle, by=None)


def resolve(battle: Battle, *, by: Member | None) -> None:
    encounter, round_, ruleset = battle.encounter, battle.round, battle.ruleset
    fill_orders(battle, battle.fighters.values())
    orders = {key: load_actions(ruleset, order.actions) for key, order in battle.orders.items()}
    dice = battle.dice("round")
    outcome = ruleset.resolve(_as_it_closes(battle), orders, dice)

    round_.status, round_.sealed = Status.RESOLVED, True
    round_.save()
    record(encounter.campaign, kinds.RESOLVED, by=by, fight=encounter.name, round=round_.number)
    _reveal_attackers(battle, outcome.events)
    changed = open_round(encounter, list(battle.fighters.values()), outcome.state)

    round_.options = battle.state.options.stored()
    round_.characters = {key: _snapshot(one) for key, one in battle.state.characters.items()}
    round_.conditions = {one.key: one.condition for one in changed}
    round_.dice, round_.events = dice.rolled, store_events(outcome.events)
    round_.save()


def open_round(
    encounter: Encounter,
    fighters: Sequence[Character],
    state: AnyState,
    events: Sequence[Event] = (),
    *before: KeyedDice,
) -> list[Character]:
    """Opens the round that `state` is in, with the NPCs' orders. Gives back those whose condition changed."""
    assert state.fight
    dice = encounter.dice(f"opening {state.fight.round}")
    opened = encounter.campaign.ruleset.open_round(state, dice)
    assert opened.state.fight
    round_ = Round(
        encounter=encounter,
        number=state.fight.round,
        sealed=not encounter.seal_by_hand,
        fight=opened.state.fight.stored(),
        opening=store_events((*events, *opened.events)),
    )
    for rolled in (*before, dice):
        round_.keep(rolled)
    round_.save()
    battle = Battle(encounter, round_, {one.key: one for one in fighters}, opened.state)
    fill_orders(battle, (one for one in fighters if one.npc))
    changed = save_conditions(fighters, opened.state)
    carry_forward(round_)
    return changed


def fill_orders(battle: Battle, fighters: Iterable[Character]) -> None:
    """Gives the default order to those who have none. A hidden NPC lies in wait until the GM says."""
    filled = {
        one.key: Order(
            round=battle.round,
            character=one,
            default=True,
            actions=store_actions(battle.standing_order(one)),
        )
        for one in fighters
        if not one.hidden and battle.needs_order(one)
    }
    Order.objects.bulk_create(filled.values())
    battle.orders.update(filled)


def _as_it_closes(battle: Battle) -> AnyState:
    given = [Ruling.load(order.ruling) for order in battle.orders.values() if order.ruling]
    changed = tuple(key for key in battle.fighters if key in battle.orders and battle.orders[key].changed)
    fight = battle.fight.model_copy(update={"rulings": (*battle.fight.rulings, *given), "changed": changed})
    return replace(battle.state, fight=fight)


def _reveal_attackers(battle: Battle, events: Iterable[Event]) -> None:
    for event in events:
        fighter = battle.fighters[event.actor]
        order = battle.orders.get(event.actor)
        if event.overt and fighter.hidden and not (order and order.stays_hidden):
            fighter.exposure = Exposure.VEILED
            fighter.version += 1
            fighter.save(update_fields=["exposure", "version"])
            record(battle.encounter.campaign, kinds.REVEALED, by=None, character=fighter)


def _snapshot(character: AnyCharacter) -> dict[str, Any]:
    return {
        "name": character.name,
        "sheet": character.sheet.stored(),
        "condition": character.condition.stored(),
        "weapons": [weapon.stored() for weapon in character.weapons],
        "armor": [piece.stored() for piece in character.armor],
    }
