"""The GM's hand in an open round: who is in it, where they stand, and what weighs on them."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.actions.guards import lock_as_gm, require_version
from campaign.actions.revising import outside_of
from campaign.models import Character, Member
from campaign.models.rows import new_key
from campaign.rules import refusing, save_conditions
from campaign.versions import checksum
from combat import kinds
from combat.actions.fights import enlist
from combat.actions.guards import battle_in_round, fighter_in
from combat.actions.playing import fill_orders
from combat.actions.recording import record_edit_in, record_in
from combat.battle import Battle
from combat.models import Encounter
from healing.actions.fighting import rejoin_clock
from rulesets.core.documents import Key
from rulesets.core.events import load_events, store_events
from rulesets.core.interventions import Adjustment
from rulesets.core.state import AnyOutcome, Fate, Place
from rulesets.dice.sources import KeyedDice
from story.actions.scenes import join_cast


def place_version(battle: Battle, key: Key) -> int:
    """Of where a fighter stands. 0 outside the fight."""
    return next((checksum(one) for one in battle.fight.places if one.key == key), 0)


@transaction.atomic
def station(
    gm: Member, encounter: Encounter, number: int, place: Place, *, version: int | None = None
) -> None:
    """Brings a character into the fight, or changes a fighter's side, spot or mount."""
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    if version is not None:
        require_version(place_version(battle, place.key), version)
    newcomer = place.key not in battle.fighters
    if newcomer:
        _admit(battle, place.key)
    fighter = battle.fighters[place.key]
    dice = battle.dice("opening")
    battle.round.stagings.append({"do": "station", "fighter": place.key, "place": place.stored()})
    with refusing("bad_place"):
        _stage(battle, fighter, battle.ruleset.station(battle.state, place, dice), dice)
    kind = kinds.ENTERED if newcomer else kinds.STATIONED
    record_in(battle.encounter, kind, by=gm, character=fighter, fight=battle.encounter.name)


@transaction.atomic
def withdraw(
    gm: Member, encounter: Encounter, number: int, character_id: UUID, fate: Fate = Fate.HELPED
) -> None:
    """For this fighter the fight ends. `fate` counts only if they are down."""
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    fighter = fighter_in(battle, gm, character_id)
    if len(battle.fighters) == 1:
        raise Invalid("last_fighter", _("Nobody else is left in the fight: end it instead."))
    battle.round.orders.filter(character=fighter).delete()
    dice = battle.dice("leaving")
    battle.round.stagings.append({"do": "withdraw", "fighter": fighter.key, "fate": fate})
    with refusing("bad_place"):
        _stage(battle, fighter, battle.ruleset.withdraw(battle.state, fighter.key, fate, dice), dice)
    record_in(battle.encounter, kinds.WITHDRAWN, by=gm, character=fighter, fight=battle.encounter.name)
    rejoin_clock(gm.campaign, [fighter], fought_until=battle.game_time)


@transaction.atomic
def adjust(
    gm: Member, encounter: Encounter, number: int, character_id: UUID, values: Mapping[str, Any]
) -> None:
    """`values` holds an adjustment's name, and its modifier, its state or both."""
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    fighter = fighter_in(battle, gm, character_id)
    outside = outside_of(fighter)
    with refusing("bad_adjustment"):
        adjustment = Adjustment(**{"id": new_key(), **values, "fighter": fighter.key})
        battle.round.stagings.append(
            {"do": "adjust", "fighter": fighter.key, "adjustment": adjustment.stored()}
        )
        _stage(battle, fighter, battle.ruleset.adjust(battle.state, adjustment))
    record_edit_in(battle.encounter, gm, kinds.ADJUSTED, fighter, outside, name=adjustment.name)


@transaction.atomic
def lift(gm: Member, encounter: Encounter, number: int, adjustment_id: str) -> None:
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    adjustment = next((one for one in battle.fight.adjustments if one.id == adjustment_id), None)
    if adjustment is None:
        raise Invalid(
            "unknown_adjustment", _("That modifier or state is no longer there."), field="adjustment"
        )
    fighter = battle.fighters[adjustment.fighter]
    outside = outside_of(fighter)
    battle.round.stagings.append({"do": "lift", "fighter": fighter.key, "adjustment": adjustment_id})
    _stage(battle, fighter, battle.ruleset.lift(battle.state, adjustment_id))
    record_edit_in(battle.encounter, gm, kinds.LIFTED, fighter, outside, name=adjustment.name)


def _admit(battle: Battle, key: str) -> None:
    (fighter,) = enlist(battle.encounter.campaign, [key], beside=len(battle.fighters))
    battle.round.staged.setdefault(key, {"condition": fighter.condition, "fighting_since": None})
    battle.encounter.characters.add(fighter)
    join_cast(battle.encounter.scene, [fighter])
    battle.fighters[key] = fighter
    battle.state = replace(battle.state, characters={**battle.state.characters, key: fighter.in_rules()})


def _stage(battle: Battle, subject: Character, outcome: AnyOutcome, dice: KeyedDice | None = None) -> None:
    """Saves the outcome, and keeps what an undo of the round before will have to put back."""
    round_, fighters = battle.round, battle.fighters.values()
    before = {one.key: {"condition": one.condition, "fighting_since": one.fighting_since} for one in fighters}
    for one in (subject, *save_conditions(fighters, outcome.state)):
        round_.staged.setdefault(one.key, before[one.key])
    assert outcome.state.fight
    round_.fight = outcome.state.fight.stored()
    round_.opening = store_events((*load_events(round_.opening), *outcome.events))
    if dice:
        round_.keep(dice)
    round_.save()

    # Default orders owe nothing to the players', so making them anew does not break the seal.
    round_.orders.filter(default=True).delete()
    staged = Battle.load(battle.encounter)
    fill_orders(staged, (one for one in staged.fighters.values() if one.npc))
