"""The GM's word to many NPCs at once."""

from collections import Counter
from collections.abc import Collection

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.refusals import Invalid
from campaign.actions.guards import lock_as_gm
from campaign.actions.standing import set_standing
from campaign.models import Character, Member
from campaign.standing import standing_of
from combat.actions.closing import resolve_if_ready
from combat.actions.declaring import write_order
from combat.actions.guards import battle_in_round, running_battle
from combat.battle import Battle
from combat.commands import Command, order_for
from combat.models import Encounter
from rulesets.core.documents import Key
from rulesets.core.standing import Standing


@transaction.atomic
def command_npcs(
    gm: Member,
    encounter: Encounter,
    number: int,
    keys: Collection[Key],
    command: Command,
    prose: str = "",
    *,
    stays_hidden: bool = False,
) -> dict[Character, str]:
    """Gives back why it is illegal for some, who keep their order. If it is for all, it is refused."""
    gm = lock_as_gm(gm)
    battle = battle_in_round(gm, encounter, number)
    npcs, refused = _npcs(battle, keys), {}
    if command.target and command.target not in battle.fighters:
        raise Invalid("not_in_fight", _("That choice is no longer there. Pick another."), field="target")
    turns: Counter[str] = Counter()
    for npc in npcs:
        side = battle.fight.place(npc.key).side
        try:
            actions = order_for(battle, npc, command, turns[side])
            write_order(gm, battle, npc, actions, prose, stays_hidden=stays_hidden)
            turns[side] += 1
        except Invalid as refusal:
            refused[npc] = refusal.message
    if len(refused) == len(npcs):
        raise Invalid("illegal_order", explain_refusals(refused))
    resolve_if_ready(battle)
    return refused


@transaction.atomic
def drill_npcs(gm: Member, encounter: Encounter, keys: Collection[Key], standing: Standing) -> None:
    """Sets their standing orders. Each keeps its weapon of choice."""
    gm = lock_as_gm(gm)
    for npc in _npcs(running_battle(gm, encounter), keys):
        set_standing(gm, npc, standing.model_copy(update={"weapon": standing_of(npc).weapon}))


def explain_refusals(refused: dict[Character, str]) -> str:
    names: dict[str, list[str]] = {}
    for npc, reason in refused.items():
        names.setdefault(reason, []).append(npc.name)
    return " ".join(f"{', '.join(some)}: {reason}" for reason, some in names.items())


def _npcs(battle: Battle, keys: Collection[Key]) -> list[Character]:
    if npcs := [one for key, one in battle.fighters.items() if one.npc and key in keys]:
        return npcs
    raise Invalid("nobody", _("Tick at least one NPC."))
