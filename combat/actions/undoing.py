"""Taking back rounds, newest first. Conditions go back; sheets stay as they are now."""

from collections.abc import Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict, Invalid
from campaign.actions.guards import lock_as_gm, require_confirmation
from campaign.actions.revising import revise
from campaign.models import Character, Entry, Member
from combat import kinds
from combat.actions.calling import call, tell_table
from combat.actions.calling import players_in as players_in  # where an earlier release had it
from combat.actions.carrying import copy_order
from combat.actions.guards import running_battle
from combat.actions.recording import record_in
from combat.battle import Battle
from combat.history import resolved_at
from combat.models import Encounter, Round, Status
from healing.actions.fighting import leave_clock, rejoin_clock
from healing.kinds import ON_CONDITIONS
from rulesets.core.interventions import Ruling


@transaction.atomic
def undo_round(
    gm: Member,
    encounter: Encounter,
    number: int,
    *,
    confirm: bool = False,
    back_to: int | None = None,
    fresh_dice: bool = False,
) -> None:
    """Takes back the last round, which is `number`, and all since `back_to`.

    The earliest reopens paused, with its orders. Dice are keyed, so they fall the same again unless fresh.
    """
    gm = lock_as_gm(gm)
    battle = running_battle(gm, encounter)
    last_round(battle, number)
    undone = rounds_since(battle, number if back_to is None else back_to)
    require_confirmation(changed_since(battle, *undone), confirm)
    if fresh_dice and (battle.round.in_review or any(order.locked for order in battle.orders.values())):
        _order_fresh_dice(battle.round)  # someone has seen the open round's too
    for round_ in undone:
        take_back(battle, round_, confirm=True)
        battle = Battle.load(battle.encounter)
        if fresh_dice:
            _order_fresh_dice(battle.round)

    told: dict[str, Any] = {"fight": battle.encounter.name, "round": battle.round.number, "last": number}
    entry = record_in(battle.encounter, kinds.UNDONE_SEVERAL if undone[1:] else kinds.UNDONE, by=gm, **told)
    tell_table(battle, entry)
    if fresh_dice:
        record_in(battle.encounter, kinds.FRESH_DICE, by=gm, **told)
    call(battle)


def last_round(battle: Battle, number: int) -> Round:
    last = battle.round.number - 1
    if last == 0:
        raise Conflict(
            "stale_round", _("No round has been resolved, so there is nothing to undo."), field="round"
        )
    if number != last:
        message = _("Only the last resolved round can be undone, and that is round %(last)d.") % {
            "last": last
        }
        raise Conflict("stale_round", message, field="round")
    return battle.encounter.rounds.get(number=last, status=Status.RESOLVED)


def rounds_since(battle: Battle, first: int) -> list[Round]:
    """The resolved rounds from that one on, newest first."""
    if not 1 <= first < battle.round.number:
        message = _("You can go back to a round from 1 to %(last)d.") % {"last": battle.round.number - 1}
        raise Invalid("bad_round", message, field="back_to")
    return list(battle.encounter.rounds.filter(status=Status.RESOLVED, number__gte=first).reverse())


def changed_since(battle: Battle, round_: Round, *earlier: Round) -> list[Character]:
    """Those whom the GM has staged since these rounds, and those whom one changed and someone changed again.

    The rounds come newest first, from the last one.
    """
    rounds = (round_, *earlier)
    load, following, edited = battle.ruleset.condition_type.load, battle.round, set()
    keys = {key for one in rounds for key in (*one.conditions, *one.staged)} | set(following.staged)
    characters = list(battle.encounter.campaign.characters.filter(key__in=keys).equipped())
    conditions = {one.key: one.condition for one in characters}  # as each step of the undo will find them
    for played in rounds:
        edited |= set(following.staged)
        edited |= {key for key, left in played.conditions.items() if load(conditions[key]) != load(left)}
        conditions |= {key: one["condition"] for key, one in following.staged.items()}
        conditions |= {key: played.characters[key]["condition"] for key in played.conditions}
        following = played
    return [one for one in characters if one.key in edited]


def take_back(battle: Battle, undone: Round, *, confirm: bool, rulings: Sequence[Ruling] = ()) -> None:
    require_confirmation(changed_since(battle, undone), confirm)
    for character in _affected(battle, undone):
        _put_back(battle, undone, character)
    battle.round.status, undone.status = Status.WITHDRAWN, Status.UNDONE
    battle.round.save()
    undone.save()
    Entry.objects.filter(round=undone).update(undone=True)

    fight = battle.ruleset.fight_type.load(undone.fight).model_copy(update={"rulings": tuple(rulings)})
    reopened = undone.encounter.rounds.create(
        number=undone.number,
        sealed=True,
        paused=True,
        fight=fight.stored(),
        opening=undone.opening,
        staged=undone.staged,
        stagings=undone.stagings,
        appeals=undone.appeals,
        take=undone.take,
        narration=undone.narration,
        other_dice=undone.other_dice,
    )
    # A player who had not declared is awaited again.
    for order in undone.orders.exclude(default=True, character__npc=False):
        copy_order(order, reopened)


def _order_fresh_dice(round_: Round) -> None:
    round_.take += 1
    round_.save(update_fields=["take"])
    round_.orders.update(locked=False, provisional=None)


def _affected(battle: Battle, round_: Round) -> list[Character]:
    keys = [*round_.conditions, *battle.round.staged]
    return list(battle.encounter.campaign.characters.filter(key__in=keys).equipped())


def _put_back(battle: Battle, undone: Round, character: Character) -> None:
    key, staged = character.key, battle.round.staged.get(character.key, {})
    if key not in battle.fighters:
        if key not in undone.characters:
            return  # came and went since
        if character.deleted:
            message = _("%(name)s was in that round, and has since been deleted.")
            raise Conflict("fighter_gone", message % {"name": character.name})
        if character.fighting or character.retired:
            message = _("%(name)s was in that round, and has since retired or entered another fight.")
            raise Conflict("fighter_gone", message % {"name": character.name})
    character.condition = (undone.characters[key] if key in undone.conditions else staged)["condition"]
    character.condition_version += 1
    if key not in battle.fighters:  # left since
        leave_clock(battle.encounter.campaign, [character])
    if staged.get("fighting_since") is not None:
        character.fighting_since = staged["fighting_since"]
    revise(character)
    character.entries.filter(kind__in=ON_CONDITIONS, created__gte=resolved_at(undone)).update(undone=True)
    if key not in undone.characters:  # joined since
        rejoin_clock(battle.encounter.campaign, [character], fought_until=0)
