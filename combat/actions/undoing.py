"""Taking back the last round. Conditions go back; sheets stay as they are now."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Conflict
from campaign.actions.guards import lock_as_gm, require_confirmation
from campaign.actions.revising import revise
from campaign.chronicle.writing import record
from campaign.models import Character, Member
from combat import kinds
from combat.actions.guards import running_battle
from combat.battle import Battle
from combat.models import Encounter, Order, Round, Status
from healing.actions.fighting import leave_clock, rejoin_clock
from healing.kinds import ON_CONDITIONS
from rulesets.core.interventions import Ruling


@transaction.atomic
def undo_round(gm: Member, encounter: Encounter, number: int, *, confirm: bool = False) -> None:
    """The round reopens paused, with its orders. Its dice are keyed, so they fall the same again."""
    gm = lock_as_gm(gm)
    battle = running_battle(gm, encounter)
    take_back(battle, last_round(battle, number), confirm=confirm)
    record(gm.campaign, kinds.UNDONE, by=gm, fight=battle.encounter.name, round=number)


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


def changed_since(battle: Battle, round_: Round) -> list[Character]:
    """Those whom the GM has staged since the round, and those whom it changed and someone changed again."""
    load = battle.ruleset.condition_type.load
    return [
        one
        for one in _affected(battle, round_)
        if one.key in battle.round.staged or load(one.condition) != load(round_.conditions[one.key])
    ]


def take_back(battle: Battle, undone: Round, *, confirm: bool, rulings: Sequence[Ruling] = ()) -> None:
    require_confirmation(changed_since(battle, undone), confirm)
    for character in _affected(battle, undone):
        _put_back(battle, undone, character)
    battle.round.status, undone.status = Status.WITHDRAWN, Status.UNDONE
    battle.round.save()
    undone.save()

    fight = battle.ruleset.fight_type.load(undone.fight).model_copy(update={"rulings": tuple(rulings)})
    reopened = undone.encounter.rounds.create(
        number=undone.number,
        sealed=True,
        paused=True,
        fight=fight.stored(),
        opening=undone.opening,
        staged=undone.staged,
        appeals=undone.appeals,
        take=undone.take,
        narration=undone.narration,
        other_dice=undone.other_dice,
    )
    # A player who had not declared is awaited again.
    for order in undone.orders.exclude(default=True, character__npc=False):
        copy_order(order, reopened)


def copy_order(order: Order, into: Round) -> None:
    kept = (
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
    into.orders.update_or_create(
        character_id=order.character_id, defaults={name: getattr(order, name) for name in kept}
    )


def _affected(battle: Battle, round_: Round) -> list[Character]:
    keys = [*round_.conditions, *battle.round.staged]
    return list(battle.encounter.campaign.characters.filter(key__in=keys).equipped())


def _put_back(battle: Battle, undone: Round, character: Character) -> None:
    key, staged = character.key, battle.round.staged.get(character.key, {})
    if key not in battle.fighters:
        if key not in undone.characters:
            return  # came and went since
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
    character.entries.filter(kind__in=ON_CONDITIONS, created__gte=battle.round.created).update(undone=True)
    if key not in undone.characters:  # joined since
        rejoin_clock(battle.encounter.campaign, [character], fought_until=0)
