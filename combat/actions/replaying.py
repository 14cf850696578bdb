"""Playing undone rounds again, with their orders and dice, from a past that the GM has corrected."""

from dataclasses import replace

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from campaign.actions.guards import lock_as_gm
from campaign.models import Exposure, Member
from combat import kinds
from combat.actions.calling import call, tell_table
from combat.actions.carrying import carry_orders, copy_order, fault_in
from combat.actions.guards import battle_in_round, running_battle
from combat.actions.playing import fill_orders, resolve
from combat.actions.recording import record_in
from combat.actions.rehearsing import digest, digest_of, dry_run
from combat.actions.restaging import lost_edits, restage
from combat.actions.timing import keep_waiting
from combat.battle import Battle
from combat.history import Replay, Replayed, script_from, state_at_close
from combat.models import Encounter, Pause, Round


def preview_replay(gm: Member, encounter: Encounter) -> Replay:
    """Only rounds that were played before are played, so it shows no die that lay in the future."""
    with dry_run():
        gm = lock_as_gm(gm)
        return _play(gm, running_battle(gm, encounter))


@transaction.atomic
def replay(gm: Member, encounter: Encounter, number: int, *, seen: str | None = None) -> None:
    """From the open round, which is `number`. With `seen`, only if it all falls as that preview showed."""
    gm = lock_as_gm(gm)
    played = _play(gm, battle_in_round(gm, encounter, number))
    if seen not in (None, played.seen):
        raise Conflict(
            "replay_changed", _("The fight changed, so nothing was replayed. Read the differences again.")
        )
    gm = lock_as_gm(gm)
    kind = kinds.REPLAYED_SEVERAL if played.rounds[1:] else kinds.REPLAYED
    battle = running_battle(gm, encounter)
    entry = record_in(
        battle.encounter, kind, by=gm, fight=encounter.name, round=number, last=played.script.last
    )
    tell_table(battle, entry)
    call(battle, by=gm)


def _play(gm: Member, battle: Battle) -> Replay:
    encounter, script = battle.encounter, script_from(battle.round)
    if script is None:
        raise Conflict(
            "nothing_to_replay", _("There is nothing to replay: undo some rounds first, keeping their dice.")
        )
    start, played = digest_of(battle), Replay(script)
    previous = None
    for source in script.rounds:
        # The undo reopened the first one as it had been staged.
        warnings = [*lost_edits(previous, source), *restage(gm, encounter, source)] if previous else []
        battle = _reload(gm, encounter)
        warnings += _give_orders(battle, source, keep=previous is None)
        battle = _reload(gm, encounter)
        _play_again(gm, battle, source)
        played.rounds.append(Replayed(source, battle.round, warnings))
        previous = source
    if script.after:
        played.warnings = _reopen(gm, encounter, script.rounds[-1], script.after)
    played.seen = digest(start, [one.after.events for one in played.rounds])
    return played


def _reload(gm: Member, encounter: Encounter) -> Battle:
    """With the campaign as well, whose revision each action of the staging has moved on."""
    return running_battle(lock_as_gm(gm), encounter)


def _give_orders(battle: Battle, source: Round, *, keep: bool) -> list[str]:
    """With `keep`, the orders that stand now come before the old ones: the GM may have corrected them."""
    ruleset, then, warnings = battle.ruleset, state_at_close(source), []
    orders = {one.character.key: one for one in source.orders.select_related("character")}
    if keep:
        orders |= {key: one for key, one in battle.orders.items() if not (one.default and key in orders)}
    for key, fighter in battle.fighters.items():
        if (order := orders.get(key)) is None:
            continue
        fault = fault_in(order, ruleset, battle.state)
        if fault and key in then.characters and fault_in(order, ruleset, then):
            fault = ""  # no news: its target had left, say, before the round was first played
        if fault and order.default:
            battle.round.orders.filter(character=fighter).delete()
            message = _("%(name)s goes by standing orders anew: %(why)s")
        else:
            copy_order(order, battle.round)
            message = _(
                "The order of %(name)s is no longer legal, and is played as far as it can be: %(why)s"
            )
        if fault:
            warnings.append(message % {"name": fighter.name, "why": fault})
    return warnings


def _play_again(gm: Member, battle: Battle, source: Round) -> None:
    round_, then = battle.round, state_at_close(source)
    assert then.fight
    ordered = set(source.orders.values_list("character__key", flat=True))
    ordered |= set(round_.orders.filter(default=False).values_list("character__key", flat=True))
    for key, fighter in battle.fighters.items():
        if fighter.npc and key in then.characters and key not in ordered and battle.ruleset.awaits(then, key):
            # It lay in wait then. An undo does not hide it again, so that holds for this play only, unsaved.
            fighter.exposure = Exposure.HIDDEN
            round_.orders.filter(character=fighter).delete()

    # The appeals that the GM granted stand.
    round_.fight = battle.fight.model_copy(update={"rulings": then.fight.rulings}).stored()
    round_.appeals, round_.replayed = source.appeals, True
    state = replace(battle.state, fight=battle.ruleset.fight_type.load(round_.fight))
    resolve(replace(battle, state=state), by=gm)


def _reopen(gm: Member, encounter: Encounter, previous: Round, source: Round) -> list[str]:
    """Gives the new open round what had been done in the old one."""
    warnings = [*lost_edits(previous, source), *restage(gm, encounter, source)]
    battle = _reload(gm, encounter)
    battle.round.sealed = source.sealed
    if not (source.paused and source.pause == Pause.UNDONE):
        keep_waiting(battle.round, source)
    battle.round.save()
    dropped = carry_orders(source.orders.filter(default=False).select_related("character"), battle)
    fill_orders(battle, (one for one in battle.fighters.values() if one.npc))
    # With no reason given: the GM may not have seen these orders.
    message = _("The order that %(name)s had declared is no longer legal, and is dropped.")
    return warnings + [message % {"name": order.character.name} for order in dropped]
