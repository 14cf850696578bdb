"""Having the rules play a round and open the next. When that happens, and who is told, is decided above."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from campaign.models import Character, Entry, Exposure, Member
from campaign.rules import save_conditions
from combat import kinds
from combat.actions.carrying import carry_forward
from combat.actions.recording import record_in
from combat.actions.timing import start_timer
from combat.battle import Battle
from combat.history import snapshot_of
from combat.models import Encounter, Order, Round, Status
from combat.orders import load_actions, store_actions
from rulesets.core.events import Event, store_events
from rulesets.core.interventions import Ruling
from rulesets.core.state import AnyState
from rulesets.dice.sources import KeyedDice


def resolve(battle: Battle, *, by: Member | None) -> Entry:
    return play(battle, by=by)[0]


def play(battle: Battle, *, by: Member | None) -> tuple[Entry, Battle]:
    """Gives the round's entry, and the fight as it stands in the next one."""
    encounter, round_, ruleset = battle.encounter, battle.round, battle.ruleset
    fill_orders(battle, battle.fighters.values())
    orders = {key: load_actions(ruleset, order.actions) for key, order in battle.orders.items()}
    dice = battle.dice("round")
    outcome = ruleset.resolve(_as_it_closes(battle), orders, dice)

    round_.status, round_.sealed, round_.in_review = Status.RESOLVED, True, False
    round_.save(update_fields=["status"])  # so that the next one can open
    entry = record_in(battle.encounter, kinds.RESOLVED, by=by, fight=encounter.name, round=round_.number)
    _reveal_attackers(battle, outcome.events)
    following, changed = _open(encounter, list(battle.fighters.values()), outcome.state)

    round_.entry, round_.options = entry, battle.state.options.stored()
    round_.characters = {key: snapshot_of(one) for key, one in battle.state.characters.items()}
    round_.conditions = {one.key: one.condition for one in changed}
    round_.dice, round_.events = dice.rolled, store_events(outcome.events)
    round_.save()
    return entry, following


def open_round(
    encounter: Encounter,
    fighters: Sequence[Character],
    state: AnyState,
    events: Sequence[Event] = (),
    *before: KeyedDice,
) -> list[Character]:
    """Opens the round that `state` is in, with the NPCs' orders. Gives back those whose condition changed."""
    return _open(encounter, fighters, state, events, *before)[1]


def _open(
    encounter: Encounter,
    fighters: Sequence[Character],
    state: AnyState,
    events: Sequence[Event] = (),
    *before: KeyedDice,
) -> tuple[Battle, list[Character]]:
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
    start_timer(round_)
    round_.save()
    battle = Battle(encounter, round_, {one.key: one for one in fighters}, opened.state)
    battle.orders = {}
    fill_orders(battle, (one for one in fighters if one.npc))
    changed = save_conditions(fighters, opened.state)
    if carry_forward(round_):
        del battle.orders
    return battle, changed


def fill_orders(battle: Battle, fighters: Iterable[Character]) -> None:
    """Those who have no order get their standing one. A hidden NPC lies in wait until the GM says."""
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
            record_in(battle.encounter, kinds.REVEALED, by=None, character=fighter)
